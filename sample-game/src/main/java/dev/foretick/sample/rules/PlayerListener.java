package dev.foretick.sample.rules;

import com.badlogic.gdx.math.Vector2;
import dev.foretick.Entity;
import org.jspecify.annotations.Nullable;

/** How a player reaches the rest of its end: the server deals damage, and a window draws. */
public interface PlayerListener {
  /** Runs once for each shot on each end, never in a replay. */
  void onShot(Entity<?> shooter, Vector2 end, @Nullable Entity<Player> victim);

  /** Runs on the buyer's client when the server has answered. */
  default void onReceipt(Player buyer, Buy.Item item, Buy.Receipt receipt) {}
}
