package example.library;

/** Not in the order of its names, which is the order on the wire. */
public enum Element {
  WATER,
  FIRE,
  EARTH,
  AIR
}
