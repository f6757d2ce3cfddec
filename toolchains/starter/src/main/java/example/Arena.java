package example;

import dev.foretick.annotation.Schema;

@Schema({Player.class, Chat.class})
interface Arena {}
