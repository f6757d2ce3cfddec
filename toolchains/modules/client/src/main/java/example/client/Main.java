package example.client;

import dev.foretick.GameClient;
import dev.foretick.transport.UdpTransport;
import example.library.Cast;
import example.library.Wizard;
import example.shared.DuelProtocol;
import example.shared.Welcome;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Predicate;

/** Joins the server on a loopback port, casts the spell that it is given, and prints the cost. */
public final class Main {
  private Main() {}

  public static void main(String[] args) throws InterruptedException {
    InetAddress loopback = InetAddress.getLoopbackAddress();
    UdpTransport transport = UdpTransport.bind(new InetSocketAddress(loopback, 0));
    try (GameClient client =
        GameClient.builder(DuelProtocol.INSTANCE).transport(transport).build()) {
      Queue<Cast> casts = new ArrayDeque<>();
      client.on(Welcome.class, welcome -> casts.add(new Cast(welcome.gift())));
      client.onInput(Wizard.class, me -> casts.removeIf(me::queue));
      client.connect(new InetSocketAddress(loopback, Integer.parseInt(args[0])));
      Wizard wizard = await(client, candidate -> candidate.mana < 100);
      System.out.println(wizard.lastSpell + " left " + wizard.mana + " mana");
    }
  }

  private static Wizard await(GameClient client, Predicate<Wizard> condition)
      throws InterruptedException {
    while (true) {
      client.update();
      for (var wizard : client.entities(Wizard.class)) {
        if (condition.test(wizard.state())) {
          return wizard.state();
        }
      }
      Thread.sleep(5);
    }
  }
}
