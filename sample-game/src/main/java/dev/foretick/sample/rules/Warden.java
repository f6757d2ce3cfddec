package dev.foretick.sample.rules;

import com.badlogic.gdx.math.Vector2;
import dev.foretick.Step;
import dev.foretick.annotation.Interpolated;
import dev.foretick.annotation.Range;
import dev.foretick.annotation.State;

/** The NPC that hunts whoever leads. Only the server moves it, so it has no replicated method. */
@State
public final class Warden {
  public static final float RADIUS = 0.7f;

  private static final float SPEED = 3;
  private static final float KNOCKBACK = 16;
  private static final int REST_TICKS = 120;

  @Interpolated
  @Range(min = -16, max = 16, step = 0.02)
  public Vector2 position = new Vector2(0, 7.5f);

  public boolean isResting;

  private transient int wakeTick;

  /** Chases a player for one tick, and returns whether it struck. */
  boolean chase(Player prey, Step step) {
    isResting = step.tick() - wakeTick < 0;
    if (isResting) {
      return false;
    }
    Vector2 heading = prey.position.cpy().sub(position).nor();
    Level.move(position, heading.cpy().scl(SPEED), RADIUS, 0, step);
    if (position.dst(prey.position) > RADIUS + Player.RADIUS) {
      return false;
    }
    prey.kit.velocity.set(heading).scl(KNOCKBACK);
    wakeTick = step.tick() + REST_TICKS;
    return true;
  }
}
