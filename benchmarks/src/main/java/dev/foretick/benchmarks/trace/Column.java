package dev.foretick.benchmarks.trace;

/** A column that a game needs from its trace, and the numbers that it may hold. */
public record Column(String name, double min, double max, boolean isWhole) {
  /** Any number that a float can hold. */
  public static Column real(String name) {
    return new Column(name, -Float.MAX_VALUE, Float.MAX_VALUE, false);
  }

  public static Column whole(String name, int min, int max) {
    return new Column(name, min, max, true);
  }

  boolean allows(double value) {
    return value >= min && value <= max && (!isWhole || value == Math.rint(value));
  }

  String rule() {
    return isWhole
        ? "a whole number from " + (long) min + " to " + (long) max
        : "a number such as -1234.5";
  }
}
