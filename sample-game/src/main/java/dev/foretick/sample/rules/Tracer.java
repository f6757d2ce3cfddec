package dev.foretick.sample.rules;

import static dev.foretick.annotation.Delivery.UNRELIABLE;

import com.badlogic.gdx.math.Vector2;
import dev.foretick.EntityRef;
import dev.foretick.annotation.Event;
import dev.foretick.annotation.Range;

/** Another player's shot. It is only for show, so a lost one is not sent again. */
@Event(delivery = UNRELIABLE)
public record Tracer(EntityRef shooter, @Range(min = -16, max = 16, step = 0.05) Vector2 end) {}
