package manual.connections;

import dev.foretick.annotation.Schema;

@Schema({Avatar.class, Login.class})
interface Lobby {}
