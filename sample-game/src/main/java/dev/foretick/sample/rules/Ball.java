package dev.foretick.sample.rules;

import static dev.foretick.annotation.Spectators.PREDICT;

import com.badlogic.gdx.math.Vector2;
import dev.foretick.Entity;
import dev.foretick.EntityRef;
import dev.foretick.Step;
import dev.foretick.annotation.Interpolated;
import dev.foretick.annotation.Range;
import dev.foretick.annotation.Replicate;
import dev.foretick.annotation.State;
import org.jspecify.annotations.Nullable;

/** The ball. Every client predicts it, so it leaves a player's foot without a round trip. */
@State(spectators = PREDICT)
public final class Ball {
  public static final float RADIUS = 0.6f;

  private static final float MAX_SPEED = 20;
  private static final float FRICTION = 4.5f;
  private static final float BOUNCE = 0.8f;

  @Interpolated
  @Range(min = -16, max = 16, step = 0.005)
  public Vector2 position = new Vector2();

  @Range(min = -MAX_SPEED, max = MAX_SPEED, step = 0.01)
  public Vector2 velocity = new Vector2();

  /** The player who touched it last, and who scores if it goes in. */
  public @Nullable EntityRef pusher;

  @Replicate
  void roll(Step step) {
    for (Entity<Player> player : step.entities(Player.class)) {
      // A client knows where the other players were, not where they are at this tick.
      if (player.isPredicted() && player.state().isAlive()) {
        bounceOff(player);
      }
    }
    velocity.sub(velocity.cpy().limit(FRICTION * step.deltaSeconds())).limit(MAX_SPEED);
    Level.move(position, velocity, RADIUS, BOUNCE, step);
  }

  private void bounceOff(Entity<Player> player) {
    Vector2 away = position.cpy().sub(player.state().position);
    if (away.len() < RADIUS + Player.RADIUS) {
      float closingSpeed = player.state().kit.velocity.cpy().sub(velocity).dot(away.nor());
      if (closingSpeed > 0) {
        velocity.mulAdd(away, (1 + BOUNCE) * closingSpeed);
        pusher = player.ref();
      }
    }
  }
}
