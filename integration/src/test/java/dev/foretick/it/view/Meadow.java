package dev.foretick.it.view;

import static dev.foretick.annotation.Spectators.SIMULATE;

import dev.foretick.Step;
import dev.foretick.annotation.Command;
import dev.foretick.annotation.Interpolated;
import dev.foretick.annotation.OnChange;
import dev.foretick.annotation.Range;
import dev.foretick.annotation.Replicate;
import dev.foretick.annotation.Schema;
import dev.foretick.annotation.State;
import java.util.function.Consumer;

/** Point-and-click units, alike but for the way in which spectators follow them. */
@Schema({Meadow.SimulatedUnit.class, Meadow.InterpolatedUnit.class, Meadow.Raft.class})
interface Meadow {
  @Command
  record GoTo(
      @Range(min = -512, max = 512, step = 0.01) float x,
      @Range(min = -512, max = 512, step = 0.01) float y) {}

  class Unit {
    @Interpolated
    @Range(min = -512, max = 512, step = 0.01)
    float x;

    @Interpolated
    @Range(min = -512, max = 512, step = 0.01)
    float y;

    @Range(min = -512, max = 512, step = 0.01)
    float goalX;

    @Range(min = -512, max = 512, step = 0.01)
    float goalY;

    transient Consumer<Step> onStep = step -> {};
    transient int goalChanges;

    @Replicate
    void order(GoTo goal, Step step) {
      goalX = goal.x();
      goalY = goal.y();
    }

    @Replicate
    void walk(Step step) {
      float dx = goalX - x;
      float dy = goalY - y;
      float distance = (float) StrictMath.sqrt(dx * dx + dy * dy);
      float stride = 6 * step.deltaSeconds();
      x = distance <= stride ? goalX : x + dx / distance * stride;
      y = distance <= stride ? goalY : y + dy / distance * stride;
      onStep.accept(step);
    }

    @OnChange({"goalX", "goalY"})
    void goalChanged() {
      goalChanges++;
    }
  }

  @State(spectators = SIMULATE)
  class SimulatedUnit extends Unit {}

  @State
  class InterpolatedUnit extends Unit {}

  /** A context, so the ends can disagree about it. */
  record Current(float speed) {}

  @State(spectators = SIMULATE)
  class Raft {
    @Interpolated float x;

    @Replicate
    void drift(Step step) {
      x += step.context(Current.class).speed() * step.deltaSeconds();
    }
  }
}
