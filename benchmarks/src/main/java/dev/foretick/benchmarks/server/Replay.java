package dev.foretick.benchmarks.server;

import dev.foretick.benchmarks.BenchmarkException;
import dev.foretick.benchmarks.game.Body;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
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
  private int tick;

  private Replay(Recording recording) {
    this.recording = recording;
    host = new Host(recording.scenario(), tape, () -> Host.nanosAt(tick));
  }

  /** Replays a recording a few times to warm up, and then as often again to measure. */
  static Load measure(Recording recording, int times) {
    List<Load.Second> seconds = new ArrayList<>();
    long retained = 0;
    for (int time = -times; time < times; time++) {
      Load once = measureOnce(recording);
      seconds.addAll(time < 0 ? List.of() : once.seconds());
      retained = once.retainedBytes();
    }
    return new Load(seconds, retained);
  }

  private static Load measureOnce(Recording recording) {
    long before = usedHeap();
    Replay replay = new Replay(recording);
    try {
      List<Load.Second> seconds = replay.play();
      return new Load(seconds.subList(SETTLING_SECONDS, seconds.size()), usedHeap() - before);
    } finally {
      Reference.reachabilityFence(replay);
    }
  }

  private static long usedHeap() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }

  private List<Load.Second> play() {
    List<Load.Second> seconds = new ArrayList<>();
    while (tick < recording.ticks().size()) {
      seconds.add(playSecond());
    }
    if (tape.checksum() != recording.checksum()) {
      throw new BenchmarkException("the replayed server did not send what the recorded one did");
    }
    return seconds;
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
