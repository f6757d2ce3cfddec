package dev.foretick.sample.rules;

import dev.foretick.annotation.MaxLength;
import dev.foretick.annotation.Token;

/** Who a player is. It goes with the connection, and then with each entity spawned for it. */
@Token
public record Login(@MaxLength(Login.MAX_NAME) String name, Colour colour) {
  public static final int MAX_NAME = 12;
}
