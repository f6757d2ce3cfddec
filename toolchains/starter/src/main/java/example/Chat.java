package example;

import dev.foretick.annotation.Event;
import dev.foretick.annotation.MaxLength;

@Event
record Chat(@MaxLength(120) String text) {}
