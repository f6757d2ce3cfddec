package manual.spectators;

import dev.foretick.annotation.Angle;
import dev.foretick.annotation.Interpolated;
import dev.foretick.annotation.Range;
import dev.foretick.annotation.State;

@State
class Monster {
  @Interpolated
  @Range(min = -512, max = 512, step = 0.01)
  float x;

  @Interpolated @Angle float heading;
  int health = 100;
}
