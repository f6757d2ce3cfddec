package dev.foretick.sample.cli;

import dev.foretick.sample.rules.Colour;
import dev.foretick.sample.rules.Login;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Who the person at the window is. */
final class PlayerOptions {
  @Option(names = "--name", paramLabel = "NAME", description = "Your name. Use it again to return.")
  private @Nullable String name;

  @Option(names = "--colour", paramLabel = "COLOUR", description = "${COMPLETION-CANDIDATES}.")
  private @Nullable Colour colour;

  Login loginOr(Login defaults) {
    String chosen = name == null ? defaults.name() : name;
    Failure.checkRange(
        "The length of --name", chosen.codePointCount(0, chosen.length()), 1, Login.MAX_NAME);
    return new Login(chosen, colour == null ? defaults.colour() : colour);
  }
}
