package manual.delivery;

import dev.foretick.annotation.MaxLength;
import dev.foretick.annotation.Token;

@Token
record Flag(@MaxLength(16) String country) {}
