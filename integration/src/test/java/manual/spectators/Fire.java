package manual.spectators;

import dev.foretick.annotation.Command;

@Command(lagCompensated = true)
record Fire(float x) {}
