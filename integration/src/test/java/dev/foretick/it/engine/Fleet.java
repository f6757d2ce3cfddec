package dev.foretick.it.engine;

import dev.foretick.annotation.Schema;

@Schema({GdxShip.class, JomlShip.class, JmeShip.class})
interface Fleet {}
