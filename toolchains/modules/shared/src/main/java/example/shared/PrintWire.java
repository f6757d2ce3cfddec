package example.shared;

import example.library.Element;
import example.library.Spell;
import java.util.Arrays;

/** Prints what two builds of this module must agree on. */
public final class PrintWire {
  private PrintWire() {}

  public static void main(String[] args) {
    System.out.println(Long.toHexString(DuelProtocol.INSTANCE.fingerprint()));
    System.out.println(Arrays.toString(TowerSerializer.INSTANCE.toBytes(new Tower())));
    for (Element element : Element.values()) {
      print(new Welcome(new Spell.Ward(7, element), element));
      print(new Welcome(new Spell.Bolt(2.5f, element), element));
      print(new Welcome(new Spell.Charm("hush"), element));
    }
  }

  private static void print(Welcome welcome) {
    System.out.println(Arrays.toString(WelcomeSerializer.INSTANCE.toBytes(welcome)));
  }
}
