package manual.debugging;

import dev.foretick.annotation.Command;

@Command
record Swing() {}
