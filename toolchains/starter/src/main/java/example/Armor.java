package example;

import dev.foretick.annotation.Range;

class Armor {
  @Range(min = 0, max = Limits.STRONGEST_ARMOR)
  int strength;
}
