package example;

import dev.foretick.Step;
import dev.foretick.annotation.Range;
import dev.foretick.annotation.Replicate;
import dev.foretick.annotation.State;

@State
class Player {
  @Range(min = 0, max = Limits.WIDTH)
  int x;

  final Gear gear = new Gear();

  @Replicate
  void move(Move input, Step step) {
    x += input.steps();
  }
}
