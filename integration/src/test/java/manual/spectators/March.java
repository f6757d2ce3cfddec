package manual.spectators;

import dev.foretick.annotation.Command;
import dev.foretick.annotation.Range;

@Command
record March(@Range(min = -512, max = 512, step = 0.01) float goal) {}
