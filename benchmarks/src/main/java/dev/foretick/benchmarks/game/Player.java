package dev.foretick.benchmarks.game;

import dev.foretick.Step;
import dev.foretick.annotation.Replicate;
import dev.foretick.annotation.State;

/** A body that a client controls and predicts. */
@State
public final class Player extends Body {
  @Replicate
  void control(PlayerInput input, Step step) {
    move(input, step.deltaSeconds());
  }
}
