package manual.spectators;

import static dev.foretick.annotation.WhenMissing.REPEAT;

import dev.foretick.annotation.Command;
import dev.foretick.annotation.OneShot;
import dev.foretick.annotation.Range;

@Command(whenMissing = REPEAT)
record Steer(@Range(min = -1, max = 1, step = 0.01) float throttle, @OneShot boolean honk) {}
