package dev.foretick.sample.rules;

import static dev.foretick.annotation.From.CLIENT;

import dev.foretick.annotation.Event;
import dev.foretick.annotation.MaxLength;

/** A line of chat, which the server passes on as {@link News}. */
@Event(from = CLIENT)
public record Say(@MaxLength(Say.MAX_TEXT) String text) {
  public static final int MAX_TEXT = 60;
}
