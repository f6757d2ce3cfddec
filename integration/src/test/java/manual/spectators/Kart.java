package manual.spectators;

import static dev.foretick.annotation.Spectators.PREDICT;

import dev.foretick.Step;
import dev.foretick.annotation.Interpolated;
import dev.foretick.annotation.Replicate;
import dev.foretick.annotation.State;

@State(spectators = PREDICT)
class Kart {
  @Interpolated float distance;

  transient int honks;

  @Replicate
  void drive(Steer input, Step step) {
    distance += input.throttle() * 20 * step.deltaSeconds();
    if (input.honk() && step.isFirstTime()) {
      honks++;
    }
  }
}
