package manual.commands;

import dev.foretick.Step;
import dev.foretick.annotation.MissingCommand;
import dev.foretick.annotation.OnResult;
import dev.foretick.annotation.Range;
import dev.foretick.annotation.Replicate;
import dev.foretick.annotation.State;

@State
class Hero {
  @Range(min = -512, max = 512, step = 0.01)
  float x;

  int jumps;
  int gold = 100;
  transient String notice = "";

  @Replicate
  void move(Move input, Step step) {
    x += input.x() * 6 * step.deltaSeconds();
    if (input.jump()) {
      jumps++;
      if (step.isController() && step.isFirstTime()) {
        step.context(Effects.class).play("jump");
      }
    }
  }

  @Replicate
  boolean buy(Buy order, Step step) {
    boolean canPay = gold >= 10 * order.potions();
    if (canPay) {
      gold -= 10 * order.potions();
    }
    return canPay;
  }

  @OnResult
  void bought(Buy order, boolean isPaid) {
    notice = isPaid ? "Bought " + order.potions() : "Not enough gold";
  }

  @MissingCommand
  Move walkHome(Step step) {
    return step.entity().isControlled() ? null : new Move(Math.max(-1, Math.min(1, -x)), false);
  }
}
