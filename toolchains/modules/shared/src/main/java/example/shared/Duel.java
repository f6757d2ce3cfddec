package example.shared;

import dev.foretick.annotation.Schema;
import example.library.Wizard;

@Schema({Wizard.class, Welcome.class, Tower.class})
public interface Duel {}
