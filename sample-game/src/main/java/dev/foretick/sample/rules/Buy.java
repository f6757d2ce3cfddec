package dev.foretick.sample.rules;

import dev.foretick.annotation.Command;

/** A purchase. Only the server runs it, and it answers with a {@link Receipt}. */
@Command(predicted = false)
public record Buy(Item item) {
  /** What the shop sells. */
  public enum Item {
    AMMO(1),
    REPAIR(2);

    public final int price;

    Item(int price) {
      this.price = price;
    }
  }

  /** How a purchase went. */
  public enum Receipt {
    BOUGHT,
    TOO_FEW_GEMS,
    NOT_NEEDED
  }
}
