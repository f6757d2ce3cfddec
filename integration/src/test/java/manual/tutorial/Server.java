package manual.tutorial;

import dev.foretick.Entity;
import dev.foretick.GameServer;
import dev.foretick.transport.Transport;
import dev.foretick.transport.UdpTransport;
import java.net.InetAddress;
import java.net.InetSocketAddress;

class Server {
  static final InetSocketAddress ADDRESS =
      new InetSocketAddress(InetAddress.getLoopbackAddress(), 7777);

  static GameServer create(Transport transport) {
    GameServer server = GameServer.builder(DotsProtocol.INSTANCE).transport(transport).build();
    server.onConnect(connection -> server.spawn(new Player()).assignControl(connection));
    server.onDisconnect((connection, why) -> connection.controlled().forEach(Entity::despawn));
    return server;
  }

  public static void main(String[] args) {
    GameServer server = create(UdpTransport.bind(ADDRESS));
    System.out.println("Listening on " + server.address());
    server.run();
  }
}
