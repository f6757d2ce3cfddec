package dev.foretick;

import org.jspecify.annotations.Nullable;

/**
 * A fault in the game's own code that the runtime carried on from: a callback threw, or a state
 * held an illegal value. It is passed to {@code onError}.
 */
public final class GameException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** The tick in which it happened. */
  private final int tick;

  private final transient @Nullable Entity<?> entity;

  /** Adds the entity and the tick to the message. */
  public GameException(
      String message, @Nullable Entity<?> entity, int tick, @Nullable Throwable cause) {
    super(message + " (" + (entity == null ? "" : entity + ", ") + "tick " + tick + ")", cause);
    this.entity = entity;
    this.tick = tick;
  }

  /** Returns the entity concerned, if there is one. */
  public @Nullable Entity<?> entity() {
    return entity;
  }

  /** Returns the tick in which it happened. */
  public int tick() {
    return tick;
  }
}
