package manual.connections;

import dev.foretick.annotation.MaxLength;
import dev.foretick.annotation.Token;

@Token
record Login(@MaxLength(16) String name) {}
