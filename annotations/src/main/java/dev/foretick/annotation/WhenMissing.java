package dev.foretick.annotation;

/** What the server does on a tick for which a command has not arrived. */
public enum WhenMissing {
  /** Nothing. A late command runs late, in order. */
  SKIP,

  /**
   * Repeats the last input without its presses, and after a while turns to the default. A late
   * command is dropped, but its presses are kept.
   */
  REPEAT,

  /**
   * Uses the legal values nearest zero, and an enum's first constant. A late command is dropped,
   * but its presses are kept.
   */
  DEFAULT
}
