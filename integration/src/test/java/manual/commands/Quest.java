package manual.commands;

import dev.foretick.annotation.Schema;

@Schema({Hero.class, Boulder.class})
interface Quest {}
