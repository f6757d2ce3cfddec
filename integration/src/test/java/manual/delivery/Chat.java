package manual.delivery;

import static dev.foretick.annotation.From.ANYONE;

import dev.foretick.annotation.Event;
import dev.foretick.annotation.MaxLength;

@Event(from = ANYONE)
record Chat(@MaxLength(120) String text) {}
