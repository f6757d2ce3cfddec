package manual.spectators;

import static dev.foretick.annotation.Spectators.SIMULATE;

import dev.foretick.Step;
import dev.foretick.annotation.Interpolated;
import dev.foretick.annotation.Replicate;
import dev.foretick.annotation.State;

@State(spectators = SIMULATE)
class Soldier {
  @Interpolated float x;
  float goal;

  @Replicate
  void obey(March order, Step step) {
    goal = order.goal();
  }

  @Replicate
  void walk(Step step) {
    float stride = 6 * step.deltaSeconds();
    x = StrictMath.abs(goal - x) <= stride ? goal : x + StrictMath.copySign(stride, goal - x);
  }
}
