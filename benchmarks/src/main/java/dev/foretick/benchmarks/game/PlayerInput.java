package dev.foretick.benchmarks.game;

import dev.foretick.annotation.Angle;
import dev.foretick.annotation.Command;
import dev.foretick.annotation.Range;
import dev.foretick.annotation.WhenMissing;

/** A command of 46 bits. */
@Command(whenMissing = WhenMissing.REPEAT)
public final class PlayerInput {
  @Range(min = -1, max = 1, step = 0.01)
  public float forward, strafe;

  @Angle(bits = 12)
  public float yaw;

  @Range(min = -90, max = 90, step = 0.1)
  public float pitch;

  public boolean fire, jump, crouch, use;

  @Range(min = 0, max = 7)
  public int weapon;
}
