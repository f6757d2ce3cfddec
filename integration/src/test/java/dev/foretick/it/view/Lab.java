package dev.foretick.it.view;

import static dev.foretick.annotation.WhenMissing.REPEAT;

import dev.foretick.Step;
import dev.foretick.annotation.Command;
import dev.foretick.annotation.Event;
import dev.foretick.annotation.Replicate;
import dev.foretick.annotation.Schema;
import dev.foretick.annotation.State;

/** States with the mistakes that a game makes. */
@Schema({Lab.Miner.class, Lab.Beacon.class, Lab.Alarm.class})
interface Lab {
  @Command(whenMissing = REPEAT)
  record Dig(boolean isHard) {}

  class Pack {
    int coal;
    int gems;
  }

  @State
  class Miner {
    int depth;
    Pack pack = new Pack();

    /** Not rolled back. */
    transient int swings;

    @Replicate
    void dig(Dig input, Step step) {
      depth++;
      if (input.isHard()) {
        pack.coal += ++swings;
      }
    }
  }

  @State
  class Beacon {
    int noise;
    int counter;
    int constant = 7;
  }

  @Event
  record Alarm(long code) {}
}
