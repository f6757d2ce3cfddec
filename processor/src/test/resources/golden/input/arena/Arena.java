package arena;

import dev.foretick.annotation.Schema;

@Schema({Player.class, Hit.class, Report.class, Login.class})
public interface Arena {}
