package manual.connections;

import dev.foretick.annotation.State;

@State
class Avatar {
  int score;
}
