package manual.debugging;

import dev.foretick.Step;
import dev.foretick.annotation.Replicate;
import dev.foretick.annotation.State;

@State
class Knight {
  int score;
  transient int combo; // The mistake: a transient field is not rolled back.

  @Replicate
  void swing(Swing input, Step step) {
    combo++;
    score += combo;
  }
}
