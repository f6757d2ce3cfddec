package dev.foretick.benchmarks.server;

import dev.foretick.Entity;
import dev.foretick.GameClient;
import dev.foretick.GameException;
import dev.foretick.GameServer;
import dev.foretick.Step;
import dev.foretick.benchmarks.BenchmarkException;
import dev.foretick.benchmarks.game.Player;
import dev.foretick.benchmarks.game.ShooterProtocol;
import dev.foretick.transport.Clock;
import dev.foretick.transport.Transport;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** A server with its bots, and clients that each steer a player. */
final class Match {
  static final int TICK_RATE = 60;
  static final int SEND_INTERVAL = 2;

  private static final long SEED = 1;

  final GameServer server;
  final List<GameClient> clients = new ArrayList<>();

  /** What moving the bots costs, which is the game's work and not the network's. */
  final Meter gameRules = new Meter();

  private final SplittableRandom random = new SplittableRandom(SEED);
  private final Scenario scenario;
  private final Player[] bots;
  private final Pilot[] pilots;

  Match(Scenario scenario, GameServer.Builder builder) {
    this.scenario = scenario;
    server =
        builder
            .tickRate(TICK_RATE)
            .sendInterval(SEND_INTERVAL)
            .maxClients(Integer.MAX_VALUE)
            .build();
    bots = new Player[scenario.bots()];
    pilots = new Pilot[scenario.bots()];
    for (int i = 0; i < bots.length; i++) {
      bots[i] = spawn().state();
      pilots[i] = new Pilot(random.split(), scenario.side());
    }
    server.onError(Match::fail);
    server.onConnect(connection -> spawn().assignControl(connection));
    if (scenario.areBotsMoving()) {
      server.onTick(this::moveBots);
    }
  }

  /** Returns the time at which a tick is due, rounded up. */
  static long nanosAt(long tick) {
    return -Math.floorDiv(-tick * 1_000_000_000L, TICK_RATE);
  }

  void join(Transport transport, Clock clock) {
    GameClient client =
        GameClient.builder(ShooterProtocol.INSTANCE).transport(transport).clock(clock).build();
    Pilot pilot = new Pilot(random.split(), scenario.side());
    client.onInput(Player.class, me -> me.queue(pilot.steer(me.state())));
    client.onError(Match::fail);
    client.connect(server.address());
    clients.add(client);
  }

  void updateClients() {
    for (int i = 0; i < clients.size(); i++) {
      clients.get(i).update();
    }
  }

  /** Fails unless every client is connected, and sees each entity close to where it is. */
  void verify() {
    // Two seconds of running: far more than any client lags, and far less than the world's width.
    double allowed = 2 * Player.SPEED;
    for (GameClient client : clients) {
      if (!client.isConnected()) {
        throw new BenchmarkException("a client is not connected");
      }
      for (Entity<Player> seen : client.entities(Player.class)) {
        Player real = onServer(seen);
        if (Math.hypot(real.x - seen.state().x, real.y - seen.state().y) > allowed) {
          throw new BenchmarkException("a client is not kept up to date on entity " + seen.id());
        }
      }
    }
  }

  Player onServer(Entity<Player> seen) {
    Entity<Player> real = server.resolve(seen.ref(), Player.class);
    if (real == null) {
      throw new BenchmarkException("a client sees entity " + seen.id() + ", which does not exist");
    }
    return real.state();
  }

  private Entity<Player> spawn() {
    Player player = new Player();
    player.x = (float) (random.nextDouble(-0.5, 0.5) * scenario.side());
    player.y = (float) (random.nextDouble(-0.5, 0.5) * scenario.side());
    return server.spawn(player);
  }

  private void moveBots(Step step) {
    gameRules.start();
    for (int i = 0; i < bots.length; i++) {
      bots[i].move(pilots[i].steer(bots[i]), step.deltaSeconds());
    }
    gameRules.stop();
  }

  private static void fail(GameException e) {
    throw e;
  }
}
