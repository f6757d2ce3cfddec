package manual.tutorial;

import dev.foretick.Step;
import dev.foretick.annotation.Interpolated;
import dev.foretick.annotation.Range;
import dev.foretick.annotation.Replicate;
import dev.foretick.annotation.State;

@State
class Player {
  @Interpolated
  @Range(min = 0, max = 400, step = 0.1)
  float x = 200, y = 200;

  @Replicate
  void move(Move input, Step step) {
    float stride = 180 * step.deltaSeconds();
    x = Math.max(0, Math.min(400, x + input.x() * stride));
    y = Math.max(0, Math.min(400, y + input.y() * stride));
  }
}
