package manual.serializers;

import com.badlogic.gdx.math.Vector2;
import dev.foretick.annotation.Angle;
import dev.foretick.annotation.Range;
import dev.foretick.annotation.Wire;

@Wire
class Ship {
  @Range(min = -512, max = 512, step = 0.01)
  final Vector2 position = new Vector2();

  @Angle(bits = 8)
  float heading;

  @Range(min = 0, max = 100)
  int hull = 100;
}
