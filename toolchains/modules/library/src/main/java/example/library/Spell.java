package example.library;

import dev.foretick.annotation.MaxLength;
import dev.foretick.annotation.Range;

/** Neither the subtypes nor their components are in the order of their names. */
public sealed interface Spell {
  record Ward(@Range(min = 0, max = 60) int seconds, Element against) implements Spell {}

  record Bolt(@Range(min = 0, max = 10, step = 0.5) float power, Element element)
      implements Spell {}

  record Charm(@MaxLength(8) String word) implements Spell {}
}
