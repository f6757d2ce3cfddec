package example.server;

import dev.foretick.GameServer;
import dev.foretick.transport.UdpTransport;
import example.library.Element;
import example.library.Spell;
import example.library.Wizard;
import example.shared.DuelProtocol;
import example.shared.Tower;
import example.shared.Welcome;
import java.net.InetAddress;
import java.net.InetSocketAddress;

/** Prints its port, and serves one client on loopback. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    InetSocketAddress anyPort = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
    GameServer server =
        GameServer.builder(DuelProtocol.INSTANCE).transport(UdpTransport.bind(anyPort)).build();
    server.spawn(new Tower());
    server.onConnect(
        connection -> {
          server.spawn(new Wizard()).assignControl(connection);
          connection.send(new Welcome(new Spell.Bolt(2.5f, Element.FIRE), Element.AIR));
        });
    server.onDisconnect((connection, reason) -> server.close());
    System.out.println(((InetSocketAddress) server.address()).getPort());
    server.run();
  }
}
