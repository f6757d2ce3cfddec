package dev.foretick.processor.model;

import dev.foretick.annotation.WhenMissing;

/** The attributes of a {@code @Command}. */
public record CommandRules(
    WhenMissing whenMissing,
    boolean isInstant,
    boolean frameLimit,
    boolean deltaCompression,
    int correctionInterpolation,
    boolean predicted,
    boolean lagCompensated) {

  public static final CommandRules DEFAULTS =
      new CommandRules(WhenMissing.SKIP, false, true, true, 6, true, false);
}
