package dev.foretick;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The entities on one end: all of them on the server, and those in sight on a client. */
public interface World {
  /**
   * Returns the entities of one state class, oldest first. The list does not change, so it is safe
   * to spawn and despawn while looping over it. It is made anew only after such a change.
   */
  <S> List<Entity<S>> entities(Class<S> type);

  /** Returns the entity that {@code ref} names, or null if it is not here. */
  @Nullable Entity<?> resolve(@Nullable EntityRef ref);

  /**
   * Returns the entity that {@code ref} names, or null if it is not here or is of another class.
   */
  <S> @Nullable Entity<S> resolve(@Nullable EntityRef ref, Class<S> type);
}
