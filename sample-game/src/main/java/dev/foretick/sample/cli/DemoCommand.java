package dev.foretick.sample.cli;

import com.badlogic.gdx.math.Vector2;
import dev.foretick.GameClient;
import dev.foretick.GameException;
import dev.foretick.GameServer;
import dev.foretick.Statistics;
import dev.foretick.sample.rules.Bot;
import dev.foretick.sample.rules.Login;
import dev.foretick.sample.rules.Match;
import dev.foretick.sample.rules.Move;
import dev.foretick.sample.rules.News;
import dev.foretick.sample.rules.Player;
import dev.foretick.sample.view.Lag;
import dev.foretick.transport.Conditions;
import dev.foretick.transport.SimulatedNetwork;
import dev.foretick.transport.Transport;
import java.net.SocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "demo",
    description = {
      "Play a minute with four bots on a simulated network, and check the outcome.",
      "The defaults here are --latency 150 --jitter 20 --loss 5."
    })
final class DemoCommand implements Runnable {
  private static final int CLIENTS = 4;
  private static final int PLAY_SECONDS = 60;
  private static final int REST_SECONDS = 15;
  private static final int FRAMES_PER_SECOND = 120;

  @Mixin private NetworkOptions options = new NetworkOptions();

  private final List<GameClient> clients = new ArrayList<>();
  private final List<News> feed = new ArrayList<>();
  private boolean isPlaying = true;

  @Override
  public void run() {
    Conditions conditions = options.lagOr(new Lag(150, 20, 5)).conditions();
    SimulatedNetwork network = new SimulatedNetwork(options.seed).conditions(conditions);
    Match match = new Match(network.open(), options.seed, feed::add);
    GameServer server = match.server();
    server.onError(DemoCommand::rethrow);
    for (int number = 0; number < CLIENTS; number++) {
      join(network.open(), server.address(), Bot.login(number));
    }
    System.out.printf(
        "A server and %d bots play for %d simulated seconds. Network: %s.%n%n",
        CLIENTS, PLAY_SECONDS, conditions);
    advance(network, server, PLAY_SECONDS);
    report();

    // Clients run ahead of the server and hear of others late, so only a world at rest compares.
    isPlaying = false;
    match.stop();
    advance(network, server, REST_SECONDS);
    for (int number = 0; number < CLIENTS; number++) {
      List<String> differences = Audit.differences(server, clients.get(number));
      if (!differences.isEmpty()) {
        throw new Failure(
            Bot.login(number).name() + " is not in the server's state: " + differences.get(0));
      }
    }
    System.out.println("Every client ended in the server's state.");
    System.out.println("Generated sources: sample-game/target/generated-sources/annotations");
  }

  private void join(Transport transport, SocketAddress server, Login login) {
    GameClient client = BotClients.create(transport);
    client.onError(DemoCommand::rethrow);
    client.onDisconnect(why -> System.out.println(login.name() + ": " + why.message()));
    client.onInput(
        Player.class,
        me -> {
          if (isPlaying) {
            Bot.play(client, me);
          } else {
            me.queue(new Move(new Vector2(), 0, false));
          }
        });
    client.connect(server, login);
    clients.add(client);
  }

  private void advance(SimulatedNetwork network, GameServer server, int seconds) {
    for (int frame = 0; frame < seconds * FRAMES_PER_SECOND; frame++) {
      network.advance(Duration.ofSeconds(1).dividedBy(FRAMES_PER_SECOND));
      server.update();
      clients.forEach(GameClient::update);
    }
  }

  private void report() {
    System.out.println("client  round trip  down B/s  up B/s  replays  corrections");
    for (int number = 0; number < CLIENTS; number++) {
      Statistics figures = clients.get(number).statistics();
      System.out.printf(
          Locale.ROOT,
          "%-6s  %7.0f ms  %8d  %6d  %7d  %11d%n",
          Bot.login(number).name(),
          figures.roundTripMillis(),
          figures.bytesReceived() / PLAY_SECONDS,
          figures.bytesSent() / PLAY_SECONDS,
          figures.replays(),
          figures.corrections());
    }
    System.out.printf(
        "%nThey scored %d goals and shot each other down %d times.%n",
        feed.stream().filter(news -> news.text().startsWith("scored")).count(),
        feed.stream().filter(news -> news.text().startsWith("shot")).count());
  }

  private static void rethrow(GameException error) {
    throw error;
  }
}
