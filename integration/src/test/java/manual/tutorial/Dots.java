package manual.tutorial;

import dev.foretick.annotation.Schema;

@Schema(Player.class)
interface Dots {}
