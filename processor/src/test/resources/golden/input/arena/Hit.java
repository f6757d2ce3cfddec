package arena;

import static dev.foretick.annotation.Delivery.UNRELIABLE;

import dev.foretick.EntityRef;
import dev.foretick.annotation.Event;

@Event(delivery = UNRELIABLE)
public record Hit(EntityRef attacker, short damage) {}
