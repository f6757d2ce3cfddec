package manual.spectators;

import dev.foretick.Entity;
import dev.foretick.Step;
import dev.foretick.annotation.Replicate;
import dev.foretick.annotation.State;

@State
class Hunter {
  int shots;

  @Replicate
  void fire(Fire aim, Step step) {
    shots++;
    for (Entity<Monster> monster : step.entities(Monster.class)) {
      boolean isHit = Math.abs(step.asSeen(monster).x - aim.x()) < 0.5f;
      if (isHit && step.isServer()) {
        monster.state().health -= 10;
      }
    }
  }
}
