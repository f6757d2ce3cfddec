package dev.foretick.sample.rules;

import com.badlogic.gdx.math.Vector2;
import dev.foretick.annotation.Command;
import dev.foretick.annotation.Range;

/** A shot at a point. The server runs it at once, against what the shooter was looking at. */
@Command(isInstant = true, lagCompensated = true)
public record Shoot(@Range(min = -16, max = 16, step = 0.02) Vector2 target) {}
