package dev.foretick.it.connection;

import static dev.foretick.annotation.From.ANYONE;
import static dev.foretick.annotation.WhenMissing.REPEAT;

import dev.foretick.Step;
import dev.foretick.annotation.Command;
import dev.foretick.annotation.Event;
import dev.foretick.annotation.Range;
import dev.foretick.annotation.Replicate;
import dev.foretick.annotation.Schema;
import dev.foretick.annotation.State;
import dev.foretick.annotation.Token;

@Schema({Club.Dancer.class, Club.Pass.class, Club.Chat.class})
interface Club {
  @Token
  record Pass(String text) {}

  @Event(from = ANYONE)
  record Chat(String text) {}

  @Command(whenMissing = REPEAT)
  record Sway(@Range(min = -1, max = 1, step = 0.01) float amount) {}

  @Command(predicted = false)
  record Trip(int number) {}

  @State
  class Dancer {
    @Range(min = -1_000, max = 1_000, step = 0.01)
    float x;

    int beats;
    transient boolean isClumsy;

    @Replicate
    void sway(Sway input, Step step) {
      x += input.amount() * step.deltaSeconds();
    }

    @Replicate
    void trip(Trip input, Step step) {
      beats = input.number();
    }

    @Replicate
    void stumble(Step step) {
      if (isClumsy) {
        isClumsy = false;
        throw new ArithmeticException("two left feet");
      }
    }
  }
}
