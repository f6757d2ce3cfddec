package manual.connections;

import dev.foretick.GameClient;
import dev.foretick.GameServer;
import dev.foretick.transport.UdpTransport;
import java.net.InetSocketAddress;

/** The examples that need a real port. */
final class Rooms {
  private Rooms() {}

  static void serve() {
    GameServer server =
        GameServer.builder(LobbyProtocol.INSTANCE)
            .transport(UdpTransport.bind(new InetSocketAddress(7777)))
            .build();
    server.run();
  }

  static GameClient join(String host) {
    GameClient client =
        GameClient.builder(LobbyProtocol.INSTANCE).transport(UdpTransport.open()).build();
    client.onDisconnect(ending -> System.out.println(ending.message()));
    client.connect(new InetSocketAddress(host, 7777), new Login("ada"));
    return client;
  }
}
