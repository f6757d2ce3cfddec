package example.library;

import dev.foretick.Step;
import dev.foretick.annotation.Range;
import dev.foretick.annotation.Replicate;
import dev.foretick.annotation.State;

@State
public class Wizard {
  @Range(min = 0, max = 100)
  public int mana = 100;

  public Spell lastSpell = new Spell.Charm("");

  public Wizard() {}

  @Replicate
  void cast(Cast input, Step step) {
    mana -= 10;
    lastSpell = input.spell();
  }
}
