package manual.delivery;

import dev.foretick.annotation.Schema;

@Schema({Ship.class, Chat.class, Shot.class, Flag.class})
interface Sea {}
