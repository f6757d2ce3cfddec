package manual.debugging;

import dev.foretick.annotation.Schema;

@Schema(Knight.class)
interface Joust {}
