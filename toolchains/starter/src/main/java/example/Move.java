package example;

import dev.foretick.annotation.Command;
import dev.foretick.annotation.Range;

@Command
record Move(@Range(min = -1, max = 1) int steps) {}
