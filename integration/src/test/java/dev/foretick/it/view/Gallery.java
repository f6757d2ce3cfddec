package dev.foretick.it.view;

import dev.foretick.Entity;
import dev.foretick.Step;
import dev.foretick.annotation.Command;
import dev.foretick.annotation.Interpolated;
import dev.foretick.annotation.Range;
import dev.foretick.annotation.Replicate;
import dev.foretick.annotation.Schema;
import dev.foretick.annotation.State;
import java.util.ArrayList;
import java.util.List;

/** A shooting gallery. */
@Schema({Gallery.Duck.class, Gallery.Gunner.class})
interface Gallery {
  @State
  class Duck {
    @Interpolated
    @Range(min = -512, max = 512, step = 0.01)
    float x;

    @Interpolated
    @Range(min = -512, max = 512, step = 0.01)
    float y;
  }

  @Command(lagCompensated = true)
  record Shoot(float x, float y) {}

  @Command
  record Peek() {}

  @Command(lagCompensated = true)
  record Finish() {}

  @State
  class Gunner {
    int shots;

    /** How far each shot was from the duck's centre, as seen and as it is now. */
    final transient List<Double> misses = new ArrayList<>();

    final transient List<Double> uncompensatedMisses = new ArrayList<>();
    transient Gunner selfAsSeen;
    transient Entity<Duck> target;
    transient float targetAsSeen;

    @Replicate
    void shoot(Shoot shot, Step step) {
      shots++;
      Entity<Duck> duck = step.entities(Duck.class).get(0);
      Duck seen = step.asSeen(duck);
      misses.add(Math.hypot(seen.x - shot.x(), seen.y - shot.y()));
      uncompensatedMisses.add(Math.hypot(duck.state().x - shot.x(), duck.state().y - shot.y()));
      selfAsSeen = step.asSeen(step.entities(Gunner.class).get(0));
    }

    @Replicate
    void finish(Finish input, Step step) {
      if (target != null) {
        target.despawn();
        targetAsSeen = step.asSeen(target).x;
      }
    }

    @Replicate
    void peek(Peek input, Step step) {
      step.asSeen(step.entity());
    }
  }
}
