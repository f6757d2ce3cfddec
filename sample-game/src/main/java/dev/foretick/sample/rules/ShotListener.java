package dev.foretick.sample.rules;

import com.badlogic.gdx.math.Vector2;
import dev.foretick.Entity;
import org.jspecify.annotations.Nullable;

/** What an end does about a shot: the server deals the damage, and a window draws the tracer. */
public interface ShotListener {
  /** Runs once for each shot on each end, never in a replay. */
  void onShot(Entity<?> shooter, Vector2 end, @Nullable Entity<Player> victim);
}
