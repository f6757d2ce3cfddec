package dev.foretick.it.engine;

import dev.foretick.annotation.Interpolated;
import dev.foretick.annotation.Range;
import dev.foretick.annotation.Rotation;
import dev.foretick.annotation.State;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector2i;
import org.joml.Vector3d;
import org.joml.Vector3f;

@State
class JomlShip {
  @Interpolated
  @Range(min = -100, max = 100, step = 0.01)
  final Vector3f position = new Vector3f();

  @Range(min = -100, max = 100, step = 0.01)
  Vector2f velocity = new Vector2f();

  @Interpolated
  @Rotation(bits = 12)
  final Quaternionf rotation = new Quaternionf();

  @Interpolated
  @Range(min = -100, max = 100, step = 0.01)
  final Vector3d precisePosition = new Vector3d();

  @Interpolated
  @Rotation(bits = 12)
  final Quaterniond preciseRotation = new Quaterniond();

  @Range(min = 0, max = 63)
  final Vector2i cell = new Vector2i();
}
