package dev.foretick.it.engine;

import com.jme3.math.ColorRGBA;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import dev.foretick.annotation.Interpolated;
import dev.foretick.annotation.Range;
import dev.foretick.annotation.Rotation;
import dev.foretick.annotation.State;

@State
class JmeShip {
  @Interpolated
  @Range(min = -100, max = 100, step = 0.01)
  final Vector3f position = new Vector3f();

  @Range(min = -100, max = 100, step = 0.01)
  Vector2f velocity = new Vector2f();

  @Interpolated
  @Rotation(bits = 12)
  final Quaternion rotation = new Quaternion();

  @Interpolated
  @Range(min = 0, max = 1, step = 0.01)
  final ColorRGBA tint = new ColorRGBA();
}
