package manual.readme;

import dev.foretick.annotation.Schema;

@Schema(Player.class)
interface Arena {}
