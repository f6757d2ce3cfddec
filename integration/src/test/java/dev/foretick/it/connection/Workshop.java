package dev.foretick.it.connection;

import static dev.foretick.annotation.Authority.CONTROLLER;
import static dev.foretick.annotation.Delivery.UNRELIABLE;
import static dev.foretick.annotation.From.CLIENT;
import static dev.foretick.annotation.Spectators.SIMULATE;

import dev.foretick.Step;
import dev.foretick.annotation.Command;
import dev.foretick.annotation.Event;
import dev.foretick.annotation.OnChange;
import dev.foretick.annotation.OnEvent;
import dev.foretick.annotation.OnResult;
import dev.foretick.annotation.Range;
import dev.foretick.annotation.Replicate;
import dev.foretick.annotation.Schema;
import dev.foretick.annotation.State;
import java.util.ArrayList;
import java.util.List;

/** A game whose types each go wrong, or could, in one way. */
@Schema({
  Workshop.Smith.class,
  Workshop.Belt.class,
  Workshop.Hand.class,
  Workshop.Fragile.class,
  Workshop.Note.class,
  Workshop.Spark.class
})
interface Workshop {
  final class Log {
    final List<String> lines = new ArrayList<>();
  }

  @Command
  class Blow {}

  @Command
  class HeavyBlow extends Blow {}

  @Command(predicted = false)
  record Sell() {}

  @Event(from = CLIENT)
  record Note(int number) {}

  @Event(delivery = UNRELIABLE)
  record Spark() {}

  @State
  class Smith {
    int blows;
    int heavyBlows;
    int gold;

    @Replicate
    void strike(Blow input, Step step) {
      blows++;
    }

    @Replicate
    void strikeHard(HeavyBlow input, Step step) {
      heavyBlows++;
    }

    @OnResult
    void struck(HeavyBlow input, Step step) {
      log("result", step);
    }

    @Replicate
    void sell(Sell input, Step step) {
      gold += 10;
    }

    @OnResult
    void sold(Sell input, Step step) {
      log("gold " + gold, step);
    }

    @OnChange("heavyBlows")
    void changed(Step step) {
      log("change", step);
    }

    @OnEvent
    void sparked(Spark spark, Step step) {
      log("event", step);
    }

    private void log(String what, Step step) {
      if (step.entity().state() == this && step.isController() && !step.isReplayed()) {
        step.context(Log.class).lines.add(what);
      }
    }
  }

  @State(spectators = SIMULATE)
  class Belt {
    int turns;

    @Replicate
    void turn(Step step) {
      turns++;
    }
  }

  @State(authority = CONTROLLER)
  class Hand {
    @Range(min = -10, max = 10, step = 0.5)
    float x;

    int gestures;
  }

  @State
  class Fragile {
    Fragile() {
      throw new IllegalStateException("broken");
    }

    Fragile(int unused) {}
  }
}
