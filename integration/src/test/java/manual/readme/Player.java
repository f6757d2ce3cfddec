package manual.readme;

import static dev.foretick.annotation.Audience.CONTROLLER_ONLY;

import dev.foretick.Step;
import dev.foretick.annotation.Interpolated;
import dev.foretick.annotation.Range;
import dev.foretick.annotation.Replicate;
import dev.foretick.annotation.SendTo;
import dev.foretick.annotation.State;

@State
class Player {
  @Interpolated
  @Range(min = -512, max = 512, step = 0.01)
  float x, y;

  @SendTo(CONTROLLER_ONLY)
  @Range(min = 0, max = 255)
  int ammo = 30;

  @Replicate // Runs on the server, and ahead of it on the player's client.
  void move(Move input, Step step) {
    x += input.x() * 6 * step.deltaSeconds();
    y += input.y() * 6 * step.deltaSeconds();
  }
}
