package dev.foretick.it.engine;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Quaternion;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import dev.foretick.annotation.Interpolated;
import dev.foretick.annotation.Range;
import dev.foretick.annotation.Rotation;
import dev.foretick.annotation.State;

@State
class GdxShip {
  @Interpolated
  @Range(min = -100, max = 100, step = 0.01)
  final Vector3 position = new Vector3();

  @Range(min = -100, max = 100, step = 0.01)
  Vector2 velocity = new Vector2();

  @Interpolated
  @Rotation(bits = 12)
  final Quaternion rotation = new Quaternion();

  @Interpolated
  @Range(min = 0, max = 1, step = 0.01)
  final Color tint = new Color();
}
