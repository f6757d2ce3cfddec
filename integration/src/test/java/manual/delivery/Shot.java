package manual.delivery;

import static dev.foretick.annotation.Delivery.UNRELIABLE;

import dev.foretick.annotation.Event;
import dev.foretick.annotation.Range;

@Event(delivery = UNRELIABLE)
record Shot(@Range(min = 1, max = 12) int cannons) {}
