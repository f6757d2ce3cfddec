package example;

/** Prints a hero after a round trip. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    Hero hero = new Hero();
    hero.setHealth(42);
    hero.setName("Ada");
    hero.setAlive(true);
    hero.setHidden(true);
    hero.getPurse().setCoins(7);
    System.out.println(HeroSerializer.INSTANCE.fromBytes(HeroSerializer.INSTANCE.toBytes(hero)));
  }
}
