package example.library;

import dev.foretick.annotation.Command;

@Command(predicted = false)
public record Cast(Spell spell) {}
