package dev.foretick.benchmarks.game;

import dev.foretick.annotation.Angle;
import dev.foretick.annotation.Range;

/** The 132 bits of state that players and bots have, and how they move. */
public class Body {
  public static final float SPEED = 6;
  private static final float GRIP = 8;
  private static final float JUMP_SPEED = 5;
  private static final float GRAVITY = 10;

  @Range(min = -512, max = 512, step = 0.01)
  public float x, y, z;
  @Range(min = -32, max = 32, step = 0.01)
  public float vx, vy, vz;

  @Angle(bits = 12)
  public float yaw;

  @Range(min = -90, max = 90, step = 0.1)
  public float pitch;

  @Range(min = 0, max = 100)
  public int health = 100;

  @Range(min = 0, max = 255)
  public int ammo = 255;

  public Stance stance = Stance.STANDING;
  public boolean grounded = true;

  public void move(PlayerInput input, float seconds) {
    yaw = input.yaw;
    pitch = input.pitch;
    float cos = (float) Math.cos(Math.toRadians(yaw));
    float sin = (float) Math.sin(Math.toRadians(yaw));
    vx += (SPEED * (input.forward * cos - input.strafe * sin) - vx) * GRIP * seconds;
    vy += (SPEED * (input.forward * sin + input.strafe * cos) - vy) * GRIP * seconds;
    vz = grounded ? (input.jump ? JUMP_SPEED : 0) : vz - GRAVITY * seconds;
    x += vx * seconds;
    y += vy * seconds;
    z = Math.max(0, z + vz * seconds);
    grounded = z == 0;
    stance = grounded ? Stance.RUNNING : Stance.FALLING;
    ammo = (ammo - (input.fire ? 1 : 0)) & 255;
  }
}
