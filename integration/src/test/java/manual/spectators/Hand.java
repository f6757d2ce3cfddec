package manual.spectators;

import static dev.foretick.annotation.Authority.CONTROLLER;

import dev.foretick.annotation.Interpolated;
import dev.foretick.annotation.Range;
import dev.foretick.annotation.State;

@State(authority = CONTROLLER)
class Hand {
  @Interpolated
  @Range(min = -512, max = 512, step = 0.001)
  float x;
}
