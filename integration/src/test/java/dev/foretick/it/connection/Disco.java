package dev.foretick.it.connection;

import static dev.foretick.annotation.From.ANYONE;

import dev.foretick.annotation.Event;
import dev.foretick.annotation.Schema;

/** Another version of the {@link Club}: its Chat has one more field, and its Dancer is gone. */
@Schema({Club.Pass.class, Disco.Chat.class})
final class Disco {
  private Disco() {}

  @Event(from = ANYONE)
  record Chat(String text, boolean isLoud) {}
}
