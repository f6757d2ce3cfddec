package manual.kryo;

import dev.foretick.annotation.Range;
import dev.foretick.annotation.Wire;

@Wire
public record Position(
    @Range(min = 0, max = 1023) int unit,
    @Range(min = -512, max = 512, step = 0.01) float x,
    @Range(min = -512, max = 512, step = 0.01) float y) {}
