package dev.foretick.benchmarks.server;

/**
 * A crowd to serve. Each client controls one player, and the server's bots are the others.
 *
 * @param side the width of the square world
 * @param hasVariedLatency whether round trips run from 30 to 200 ms, and are not all 100 ms
 */
record Scenario(int clients, int bots, double side, boolean areBotsMoving, boolean hasVariedLatency) {
  /** At this density about 100 entities are in each client's sight. */
  private static final double AREA_PER_ENTITY = 50;

  static Scenario of(int clients, int entities) {
    return new Scenario(
        clients, entities - clients, Math.sqrt(entities * AREA_PER_ENTITY), true, false);
  }

  Scenario withClients(int count) {
    return new Scenario(count, bots, side, areBotsMoving, hasVariedLatency);
  }

  Scenario withRestingBots(int count) {
    return new Scenario(clients, count, side, false, hasVariedLatency);
  }

  Scenario withVariedLatency() {
    return new Scenario(clients, bots, side, areBotsMoving, true);
  }
}
