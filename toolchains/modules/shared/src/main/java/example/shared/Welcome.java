package example.shared;

import dev.foretick.annotation.Event;
import example.library.Element;
import example.library.Spell;

@Event
public record Welcome(Spell gift, Element school) {}
