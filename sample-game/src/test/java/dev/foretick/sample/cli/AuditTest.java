package dev.foretick.sample.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.foretick.Entity;
import dev.foretick.GameClient;
import dev.foretick.GameServer;
import dev.foretick.sample.rules.Ball;
import dev.foretick.sample.rules.Bot;
import dev.foretick.sample.rules.Match;
import dev.foretick.sample.rules.Player;
import dev.foretick.transport.SimulatedNetwork;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class AuditTest {
  @Test
  void findsTheSmallestErrorInAClientsOwnPlayerAndAVisibleOneInTheBall() {
    SimulatedNetwork network = new SimulatedNetwork(1);
    Match match = new Match(network.open(), 1, news -> {});
    match.stop();
    GameServer server = match.server();
    GameClient client = BotClients.create(network.open());
    client.connect(server.address(), Bot.login(0));
    for (int frame = 0; frame < 1000; frame++) {
      network.advance(Duration.ofMillis(10));
      server.update();
      client.update();
    }
    assertThat(Audit.differences(server, client)).isEmpty();

    Entity<Player> player = server.entities(Player.class).get(0);
    Entity<Ball> ball = server.entities(Ball.class).get(0);
    player.state().position.x = Math.nextUp(player.state().position.x);
    ball.state().position.y += 0.01f;
    assertThat(Audit.differences(server, client))
        .containsExactly("Player " + player.id() + " differs", "Ball " + ball.id() + " differs");
  }
}
