package dev.foretick.sample.rules;

import static dev.foretick.annotation.WhenMissing.REPEAT;

import com.badlogic.gdx.math.Vector2;
import dev.foretick.annotation.Angle;
import dev.foretick.annotation.Command;
import dev.foretick.annotation.OneShot;
import dev.foretick.annotation.Range;

/** The stick and the mouse, once a tick. A lost one is repeated, but never its dash. */
@Command(whenMissing = REPEAT, correctionInterpolation = 10)
public record Move(
    @Range(min = -1, max = 1, step = 0.1) Vector2 stick,
    @Angle(bits = 8) float aim,
    @OneShot boolean dash) {}
