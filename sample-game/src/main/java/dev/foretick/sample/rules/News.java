package dev.foretick.sample.rules;

import dev.foretick.annotation.Event;
import dev.foretick.annotation.MaxLength;

/** A line of the feed: chat, a kill or a goal. Everyone gets each line once, in order. */
@Event
public record News(Login who, @MaxLength(80) String text) {}
