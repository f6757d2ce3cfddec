package dev.foretick.sample.rules;

import dev.foretick.Entity;
import dev.foretick.annotation.MaxLength;
import dev.foretick.annotation.Token;
import java.util.Objects;

/** Who a player is. It goes with the connection, and then with each entity spawned for it. */
@Token
public record Login(@MaxLength(Login.MAX_NAME) String name, Colour colour) {
  public static final int MAX_NAME = 12;

  /** Returns the owner of a player or a companion, on any end. */
  public static Login of(Entity<?> entity) {
    return (Login) Objects.requireNonNull(entity.spawnToken());
  }
}
