package dev.foretick.it.view;

import static dev.foretick.annotation.Spectators.PREDICT;
import static dev.foretick.annotation.WhenMissing.REPEAT;

import dev.foretick.Step;
import dev.foretick.annotation.Command;
import dev.foretick.annotation.Interpolated;
import dev.foretick.annotation.OnChange;
import dev.foretick.annotation.OneShot;
import dev.foretick.annotation.Range;
import dev.foretick.annotation.Replicate;
import dev.foretick.annotation.Schema;
import dev.foretick.annotation.State;
import java.util.ArrayList;
import java.util.List;

/** Entities that spectators predict. */
@Schema({Rink.Skater.class, Rink.Puck.class})
interface Rink {
  float SPEED = 6;

  @Command(whenMissing = REPEAT)
  record Skate(@Range(min = -1, max = 1) int direction, @OneShot boolean jump) {}

  @Command(frameLimit = false)
  record Wave(int number) {}

  /** The three things that a game can do in a future step. */
  enum Guess {
    RETURN_EARLY,
    ZERO_VELOCITY,
    CARRY_ON
  }

  /** What a step answered while it ran. */
  record Run(int tick, Skate input, String phase, int flags) {
    static Run of(Skate input, Step step) {
      String phase =
          (step.isServer() ? "server" : "")
              + (step.isController() ? "controller" : "")
              + (step.isSpectator() ? "spectator" : "")
              + (step.isTicked() ? " ticked" : "")
              + (step.isReplayed() ? " replayed" : "")
              + (step.isFirstTime() ? " first" : "")
              + (step.isFuture() ? " future" : "")
              + (step.isVerified() ? " verified" : "")
              + (step.isCreated() ? " created" : "");
      return new Run(step.tick(), input, phase, step.inputFlags());
    }

    boolean is(String word) {
      return phase.contains(word);
    }
  }

  /** One end's context. */
  final class Referee {
    final List<Run> runs = new ArrayList<>();
    final List<Run> stepRuns = new ArrayList<>();
    final List<String> moves = new ArrayList<>();
    Guess guess = Guess.CARRY_ON;
    int jumpSounds;
  }

  @State(spectators = PREDICT)
  class Skater {
    @Interpolated
    @Range(min = -512, max = 512, step = 0.01)
    float x;

    float velocity;
    int jumps;

    transient Runnable onJumps = () -> {};

    @Replicate
    void skate(Skate input, Step step) {
      Referee referee = step.context(Referee.class);
      referee.runs.add(Run.of(input, step));
      if (step.isVerified() && input.jump()) {
        referee.moves.add(step.tick() + ": jump");
      }
      if (step.isFuture() && referee.guess == Guess.RETURN_EARLY) {
        return;
      }
      boolean isHeld = step.isFuture() && referee.guess == Guess.ZERO_VELOCITY;
      velocity = isHeld ? 0 : input.direction() * SPEED;
      x += velocity * step.deltaSeconds();
      if (input.jump()) {
        jumps++;
        referee.jumpSounds += step.isFirstTime() ? 1 : 0;
      }
    }

    @Replicate
    void wave(Wave input, Step step) {
      step.context(Referee.class).moves.add(step.tick() + ": wave " + input.number());
    }

    @Replicate
    void everyTick(Step step) {
      step.context(Referee.class).stepRuns.add(Run.of(null, step));
    }

    @OnChange("jumps")
    void jumpsChanged() {
      onJumps.run();
    }
  }

  @Command(whenMissing = REPEAT)
  record Push(@Range(min = -1, max = 1) int direction) {}

  /** A body that only {@code onSimulate} moves. */
  @State(spectators = PREDICT)
  class Puck {
    @Interpolated float x;
    @Interpolated float y;
    float vx;
    float vy;

    @Replicate
    void push(Push input, Step step) {
      vx += input.direction() * 20 * step.deltaSeconds();
    }
  }
}
