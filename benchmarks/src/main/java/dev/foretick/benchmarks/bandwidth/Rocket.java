package dev.foretick.benchmarks.bandwidth;

import dev.foretick.annotation.Schema;

@Schema(RocketBody.class)
interface Rocket {}
