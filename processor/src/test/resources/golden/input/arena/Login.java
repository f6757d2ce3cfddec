package arena;

import dev.foretick.annotation.MaxLength;
import dev.foretick.annotation.Token;

@Token
public record Login(@MaxLength(16) String name) {}
