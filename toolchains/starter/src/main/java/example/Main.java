package example;

import dev.foretick.GameClient;
import dev.foretick.GameServer;
import dev.foretick.transport.SimulatedNetwork;
import java.time.Duration;

/** Walks a player ten steps, and prints what the server made of it. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    SimulatedNetwork network = new SimulatedNetwork(1);
    try (GameServer server =
            GameServer.builder(ArenaProtocol.INSTANCE).transport(network.open()).build();
        GameClient client =
            GameClient.builder(ArenaProtocol.INSTANCE).transport(network.open()).build()) {
      Player player = new Player();
      server.onConnect(connection -> server.spawn(player).assignControl(connection));
      client.onInput(Player.class, me -> me.queue(new Move(me.state().x < 10 ? 1 : 0)));
      client.connect(server.address());
      for (int frame = 0; frame < 200; frame++) {
        network.advance(Duration.ofMillis(10));
        server.update();
        client.update();
      }
      System.out.println("walked to " + player.x);
      System.out.println("protocol " + Long.toHexString(ArenaProtocol.INSTANCE.fingerprint()));
    }
  }
}
