package manual.commands;

import static dev.foretick.annotation.WhenMissing.REPEAT;

import dev.foretick.annotation.Command;
import dev.foretick.annotation.OneShot;
import dev.foretick.annotation.Range;

@Command(whenMissing = REPEAT)
record Move(@Range(min = -1, max = 1, step = 0.01) float x, @OneShot boolean jump) {}
