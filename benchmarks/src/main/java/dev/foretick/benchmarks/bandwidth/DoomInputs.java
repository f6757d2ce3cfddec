package dev.foretick.benchmarks.bandwidth;

import dev.foretick.annotation.Schema;

@Schema(DoomSeat.class)
interface DoomInputs {}
