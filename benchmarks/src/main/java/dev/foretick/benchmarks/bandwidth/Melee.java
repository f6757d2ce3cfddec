package dev.foretick.benchmarks.bandwidth;

import dev.foretick.annotation.Schema;

@Schema(MeleeFighter.class)
interface Melee {}
