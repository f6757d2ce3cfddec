package example;

final class Limits {
  static final int WIDTH = 900;
  static final int STRONGEST_ARMOR = 100;

  private Limits() {}
}
