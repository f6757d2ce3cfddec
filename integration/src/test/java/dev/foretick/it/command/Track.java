package dev.foretick.it.command;

import static dev.foretick.annotation.Spectators.PREDICT;
import static dev.foretick.annotation.WhenMissing.DEFAULT;
import static dev.foretick.annotation.WhenMissing.REPEAT;

import dev.foretick.Step;
import dev.foretick.annotation.Command;
import dev.foretick.annotation.MissingCommand;
import dev.foretick.annotation.OnResult;
import dev.foretick.annotation.OneShot;
import dev.foretick.annotation.Range;
import dev.foretick.annotation.Replicate;
import dev.foretick.annotation.Schema;
import dev.foretick.annotation.State;
import java.util.ArrayList;
import java.util.List;

/** A game with a command of every kind. Transient lists record what happened on one end. */
@Schema({
  Track.Runner.class,
  Track.Sled.class,
  Track.Cart.class,
  Track.Shopper.class,
  Track.Guard.class
})
interface Track {
  @Command(whenMissing = REPEAT)
  record Move(@Range(min = -1, max = 1, step = 0.01) float x, @OneShot boolean jump) {
    static final Move STILL = new Move(0, false);
    static final Move RIGHT = new Move(1, false);
  }

  @Command
  record Drink(@Range(min = 0, max = 100_000) int number) {}

  @Command(isInstant = true)
  record Shout(@Range(min = 0, max = 100_000) int number) {}

  @Command(frameLimit = false)
  record Tap(@Range(min = 0, max = 100_000) int number) {}

  @State
  class Runner {
    @Range(min = -100_000, max = 100_000, step = 0.01)
    float x;

    @Range(min = -100, max = 100, step = 0.01)
    float speed;

    int strides;
    int jumps;
    int drinks;
    int shouts;
    int taps;

    /** Stands for level data, in which the two ends may differ. */
    transient float door = Float.MAX_VALUE;

    final transient List<Call> calls = new ArrayList<>();

    @Replicate
    void move(Move input, Step step) {
      calls.add(Call.of(input, step));
      // Friction gives values that no quantized frame could hold.
      speed = 0.8f * speed + input.x();
      if (Math.abs(speed) < 0.001f) {
        speed = 0;
      }
      x += speed * step.deltaSeconds();
      strides += input.x() == 0 ? 0 : 1;
      jumps += input.jump() ? 1 : 0;
      if (x > door) {
        x = door;
        speed = 0;
        strides = 0;
      }
    }

    @Replicate
    void drink(Drink input, Step step) {
      calls.add(Call.of(input, step));
      drinks++;
    }

    @Replicate
    void shout(Shout input, Step step) {
      calls.add(Call.of(input, step));
      shouts++;
    }

    @Replicate
    void tap(Tap input, Step step) {
      calls.add(Call.of(input, step));
      taps++;
    }

    List<Call> callsOf(Class<?> command) {
      return calls.stream().filter(call -> command.isInstance(call.input())).toList();
    }

    /** Returns every replicated field. Boxed floats are equal only if their bits are. */
    List<Number> fields() {
      return List.of(x, speed, strides, jumps, drinks, shouts, taps);
    }
  }

  @State(spectators = PREDICT)
  class Sled extends Runner {}

  @Command(whenMissing = DEFAULT)
  record Push(
      @Range(min = -5, max = 5) int force,
      @Range(min = 3, max = 9) int gear,
      @OneShot boolean horn) {}

  @State
  class Cart {
    int position;
    int honks;
    final transient List<Call> calls = new ArrayList<>();

    @Replicate
    void push(Push input, Step step) {
      calls.add(Call.of(input, step));
      position += input.force();
      honks += input.horn() ? 1 : 0;
    }
  }

  @Command(predicted = false, frameLimit = false)
  record Buy(int price) {}

  @Command(predicted = false)
  record Greet(int number) {}

  @Command
  record Earn(int amount) {}

  @State
  class Shopper {
    int gold = 100;
    final transient List<Call> calls = new ArrayList<>();
    final transient List<String> results = new ArrayList<>();

    @Replicate
    boolean buy(Buy input, Step step) {
      calls.add(Call.of(input, step));
      if (input.price() < 0) {
        throw new IllegalArgumentException("no refunds");
      }
      boolean canPay = gold >= input.price();
      gold -= canPay ? input.price() : 0;
      return canPay;
    }

    @Replicate
    void greet(Greet input, Step step) {}

    @Replicate
    int earn(Earn input, Step step) {
      gold += input.amount();
      return gold;
    }

    @OnResult
    void bought(Buy input, boolean isPaid) {
      results.add((isPaid ? "paid " : "declined ") + input.price());
    }

    @OnResult
    void greeted(Greet input) {
      results.add("greeted " + input.number());
    }

    @OnResult
    void earned(Earn input, int total) {
      results.add("earned " + input.amount() + " of " + total);
    }
  }

  /** Walks left by itself while nobody controls it. */
  @State
  class Guard {
    int position;
    final transient List<Call> calls = new ArrayList<>();

    @Replicate
    void move(Move input, Step step) {
      calls.add(Call.of(input, step));
      position += Math.round(input.x());
    }

    @MissingCommand
    Move patrol(Step step) {
      return step.entity().isControlled() ? null : new Move(-1, false);
    }
  }
}
