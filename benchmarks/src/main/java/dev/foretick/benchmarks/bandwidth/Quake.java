package dev.foretick.benchmarks.bandwidth;

import dev.foretick.annotation.Schema;

@Schema(QuakePlayer.class)
interface Quake {}
