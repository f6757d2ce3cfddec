package manual.commands;

import dev.foretick.annotation.Command;
import dev.foretick.annotation.Range;

@Command(predicted = false, frameLimit = false)
record Buy(@Range(min = 1, max = 99) int potions) {}
