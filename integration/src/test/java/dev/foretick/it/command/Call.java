package dev.foretick.it.command;

import dev.foretick.Step;

/** One run of a {@code @Replicate} method, and what its step said. */
record Call(
    Object input,
    int tick,
    boolean isServer,
    boolean isController,
    boolean isTicked,
    boolean isReplayed,
    boolean isFirstTime,
    boolean isFuture,
    boolean isVerified,
    boolean isCreated,
    int flags) {
  static Call of(Object input, Step step) {
    return new Call(
        input,
        step.tick(),
        step.isServer(),
        step.isController(),
        step.isTicked(),
        step.isReplayed(),
        step.isFirstTime(),
        step.isFuture(),
        step.isVerified(),
        step.isCreated(),
        step.inputFlags());
  }
}
