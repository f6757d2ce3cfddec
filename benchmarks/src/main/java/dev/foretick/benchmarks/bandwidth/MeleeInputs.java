package dev.foretick.benchmarks.bandwidth;

import dev.foretick.annotation.Schema;

@Schema(MeleeSeat.class)
interface MeleeInputs {}
