package dev.foretick.sample.rules;

/** The colours that a player can wear. */
public enum Colour {
  CYAN,
  ORANGE,
  PINK,
  LIME,
  VIOLET,
  YELLOW,
  BLUE,
  WHITE
}
