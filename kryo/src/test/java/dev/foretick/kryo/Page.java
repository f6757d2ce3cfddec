package dev.foretick.kryo;

import dev.foretick.annotation.MaxLength;
import dev.foretick.annotation.Wire;

@Wire
record Page(@MaxLength(1_000_000) String content) {}
