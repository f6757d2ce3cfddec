package dev.foretick.sample.rules;

import static dev.foretick.annotation.Delivery.UNRELIABLE;

import dev.foretick.EntityRef;
import dev.foretick.annotation.Event;

/** Sparks off a player who was hurt. The damage itself travels as state. */
@Event(delivery = UNRELIABLE)
public record Hit(EntityRef victim) {}
