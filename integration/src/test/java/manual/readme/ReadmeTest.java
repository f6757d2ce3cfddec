package manual.readme;

import static org.assertj.core.api.Assertions.assertThat;

import dev.foretick.Entity;
import dev.foretick.GameClient;
import dev.foretick.GameServer;
import dev.foretick.transport.Conditions;
import dev.foretick.transport.SimulatedNetwork;
import dev.foretick.transport.Transport;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class ReadmeTest {
  private float drawnX;

  @Test
  void thePlayerIsDrawnAheadOfTheServer() {
    SimulatedNetwork network =
        new SimulatedNetwork(1).conditions(Conditions.PERFECT.roundTrip(Duration.ofMillis(150)));
    Transport port = network.open();
    Transport socket = network.open();

    GameServer server = GameServer.builder(ArenaProtocol.INSTANCE).transport(port).build();
    server.onConnect(connection -> server.spawn(new Player()).assignControl(connection));
    server.onDisconnect((connection, why) -> connection.controlled().forEach(Entity::despawn));

    GameClient client = GameClient.builder(ArenaProtocol.INSTANCE).transport(socket).build();
    client.connect(server.address());
    client.onInput(Player.class, me -> me.queue(readControls()));

    for (int frame = 0; frame < 180; frame++) {
      network.advance(Duration.ofSeconds(1).dividedBy(60));
      // In each frame:
      server.update();
      client.update();
      for (Entity<Player> player : client.entities(Player.class)) {
        draw(player.view());
      }
    }

    assertThat(server.entities(Player.class).get(0).state().x).isPositive().isLessThan(drawnX);
  }

  private static Move readControls() {
    return new Move(1, 0, 0, 0, false, false, false, false, 0);
  }

  private void draw(Player player) {
    drawnX = player.x;
  }
}
