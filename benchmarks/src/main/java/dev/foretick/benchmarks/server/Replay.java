package dev.foretick.benchmarks.server;

import dev.foretick.benchmarks.BenchmarkException;
import dev.foretick.benchmarks.game.Body;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Feeds a recording to a new server, and times it and Kryo in turns. */
final class Replay {
  /** For clients to connect, histories to fill and codes to be learned. */
  static final int SETTLING_SECONDS = 3;

  private final Recording recording;
  private final Tape tape = new Tape(null);
  private final Host host;
  private final KryoBroadcast kryo = new KryoBroadcast();
  private final Meter serverMeter = new Meter();
  private final Meter kryoMeter = new Meter();
  private final List<Load.Second> seconds = new ArrayList<>();
  private int tick;

  private Replay(Recording recording) {
    this.recording = recording;
    host = new Host(recording.scenario(), tape, () -> Host.nanosAt(tick));
  }

  /** Replays a recording a few times to warm up, and then as often again to measure. */
  static Load measure(Recording recording, int times) {
    return measureInTurns(List.of(recording), times).get(0);
  }

  /**
   * Like {@link #measure}, for recordings of one length. They take turns second by second, so that
   * a machine whose speed swings slows them alike.
   */
  static List<Load> measureInTurns(List<Recording> recordings, int times) {
    List<Load> loads = List.of();
    for (int time = -times; time < times; time++) {
      List<Load> latest = measureOnce(recordings);
      for (int i = 0; time > 0 && i < latest.size(); i++) {
        latest.set(i, latest.get(i).after(loads.get(i)));
      }
      loads = latest;
    }
    return loads;
  }

  private static List<Load> measureOnce(List<Recording> recordings) {
    System.gc();
    List<Replay> replays = new ArrayList<>(recordings.stream().map(Replay::new).toList());
    while (!replays.get(0).isOver()) {
      replays.forEach(replay -> replay.seconds.add(replay.playSecond()));
    }
    List<Load> loads = new ArrayList<>();
    while (!replays.isEmpty()) {
      long before = usedHeap();
      List<Load.Second> seconds = replays.remove(0).finish();
      loads.add(new Load(seconds, before - usedHeap()));
    }
    return loads;
  }

  private static long usedHeap() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }

  private boolean isOver() {
    return tick == recording.ticks().size();
  }

  private List<Load.Second> finish() {
    if (tape.checksum() != recording.checksum()) {
      throw new BenchmarkException("the replayed server did not send what the recorded one did");
    }
    return seconds.subList(SETTLING_SECONDS, seconds.size());
  }

  private Load.Second playSecond() {
    serverMeter.reset();
    kryoMeter.reset();
    host.gameRules.reset();
    long sentBefore = tape.bytesSent();
    long updates = 0;
    long kryoWritten = 0;
    for (int end = tick + Host.TICK_RATE; tick < end; tick++) {
      Recording.Tick recorded = recording.ticks().get(tick);
      tape.cue(recorded.arrivals());
      serverMeter.start();
      host.server.update();
      serverMeter.stop();
      Body[][] sights = recorded.sights().stream().map(this::bodies).toArray(Body[][]::new);
      updates += Arrays.stream(sights).mapToInt(sight -> sight.length).sum();
      kryoMeter.start();
      kryoWritten += kryo.write(sights);
      kryoMeter.stop();
    }
    return new Load.Second(
        updates,
        serverMeter.nanos() - host.gameRules.nanos(),
        serverMeter.bytes() - host.gameRules.bytes(),
        tape.bytesSent() - sentBefore,
        kryoMeter.nanos(),
        kryoWritten);
  }

  private Body[] bodies(int[] ids) {
    return Arrays.stream(ids).mapToObj(host::body).toArray(Body[]::new);
  }
}
