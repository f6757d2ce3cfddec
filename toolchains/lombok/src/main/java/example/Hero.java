package example;

import dev.foretick.annotation.MaxLength;
import dev.foretick.annotation.Range;
import dev.foretick.annotation.State;
import lombok.Data;

@State
@Data
public class Hero {
  @Range(min = 0, max = 100)
  private int health;

  @MaxLength(16)
  private String name = "";

  private boolean alive;
  private boolean isHidden;
  private final Purse purse = new Purse();
}
