package dev.foretick.benchmarks.server;

import dev.foretick.GameClient;
import dev.foretick.GameServer;
import dev.foretick.Visibility;
import dev.foretick.benchmarks.game.Player;
import dev.foretick.benchmarks.game.ShooterProtocol;
import dev.foretick.transport.Conditions;
import dev.foretick.transport.SimulatedEndpoint;
import dev.foretick.transport.SimulatedNetwork;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** Plays a scenario with real clients on a simulated network, and times the server's updates. */
final class Crowd {
  /**
   * @param retainedBytes the heap that the server holds, with the states and the bots' pilots
   */
  record Result(Load load, long retainedBytes) {}

  private static final double SIGHT_RADIUS = 40;
  private static final long SEED = 1;

  private final SimulatedNetwork network;
  private final StagedTransport transport;
  private final Match match;
  private final KryoBroadcast kryo = new KryoBroadcast();
  private final Meter serverMeter = new Meter();
  private final Meter kryoMeter = new Meter();
  private long ticks;

  private Crowd(Scenario scenario, SimulatedNetwork network, StagedTransport transport) {
    this.network = network;
    this.transport = transport;
    Visibility grid = Visibility.grid(SIGHT_RADIUS).locate(Player.class, p -> p.x, p -> p.y);
    match =
        new Match(
            scenario,
            GameServer.builder(ShooterProtocol.INSTANCE).transport(transport).visibility(grid));
    SplittableRandom random = new SplittableRandom(SEED);
    for (int i = 0; i < scenario.clients(); i++) {
      int millis = scenario.hasVariedLatency() ? random.nextInt(30, 201) : 100;
      SimulatedEndpoint socket =
          network.open().conditions(Conditions.PERFECT.roundTrip(Duration.ofMillis(millis)));
      match.join(socket, socket.clock());
    }
  }

  static Result play(Scenario scenario, int warmUpSeconds, int seconds) {
    SimulatedNetwork network = new SimulatedNetwork(SEED);
    StagedTransport transport = new StagedTransport(network.open());
    List<Crowd> alive = new ArrayList<>(List.of(new Crowd(scenario, network, transport)));
    Load load = alive.get(0).measure(warmUpSeconds, seconds);
    alive.get(0).match.clients.clear();
    long withServer = usedHeap();
    alive.clear();
    long retained = withServer - usedHeap();
    Reference.reachabilityFence(transport);
    return new Result(load, retained);
  }

  private static long usedHeap() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }

  private Load measure(int warmUpSeconds, int seconds) {
    List<Load.Second> all = new ArrayList<>();
    while (all.size() < warmUpSeconds + seconds) {
      all.add(playSecond());
    }
    match.verify();
    return new Load(all.subList(warmUpSeconds, all.size()));
  }

  private Load.Second playSecond() {
    serverMeter.reset();
    kryoMeter.reset();
    match.gameRules.reset();
    long updates = 0;
    long sent = 0;
    long kryoWritten = 0;
    for (int tick = 0; tick < Match.TICK_RATE; tick++) {
      sent += playTick();
      if (tick % Match.SEND_INTERVAL == 0) {
        Player[][] sights = match.clients.stream().map(this::sightOf).toArray(Player[][]::new);
        kryoMeter.start();
        kryoWritten += kryo.write(sights);
        kryoMeter.stop();
        for (Player[] sight : sights) {
          updates += sight.length;
        }
      }
    }
    return new Load.Second(
        updates,
        serverMeter.nanos() - match.gameRules.nanos(),
        serverMeter.bytes() - match.gameRules.bytes(),
        sent,
        kryoMeter.nanos(),
        kryoWritten);
  }

  /** Returns the bytes that the server sent. */
  private long playTick() {
    match.updateClients();
    transport.fetch();
    serverMeter.start();
    match.server.update();
    serverMeter.stop();
    long sent = transport.flush();
    network.advanceNanos(Match.nanosAt(++ticks) - network.nanos());
    return sent;
  }

  private Player[] sightOf(GameClient client) {
    return client.entities(Player.class).stream().map(match::onServer).toArray(Player[]::new);
  }
}
