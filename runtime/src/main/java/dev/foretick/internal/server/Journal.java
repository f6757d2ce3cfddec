package dev.foretick.internal.server;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;

/**
 * What has happened to entities since the last send. It is told at the next one, in order, with the
 * frames of that tick: so nothing is missed, however briefly it lasted.
 */
final class Journal {
  /** Each is given the tick of the send. */
  static final class Page {
    final List<ServerEntity<?>> spawned = new ArrayList<>();
    final List<ServerEntity<?>> despawned = new ArrayList<>();
    final List<LongConsumer> beforeSight = new ArrayList<>();
    final List<LongConsumer> afterSight = new ArrayList<>();
  }

  private Page open = new Page();
  private Page closed = new Page();

  void spawned(ServerEntity<?> entity) {
    open.spawned.add(entity);
  }

  void despawned(ServerEntity<?> entity, LongConsumer announcement) {
    open.despawned.add(entity);
    afterSight(announcement);
  }

  /** For news that decides what a client sees. */
  void beforeSight(LongConsumer announcement) {
    open.beforeSight.add(announcement);
  }

  /** For news that goes to those who see an entity. */
  void afterSight(LongConsumer announcement) {
    open.afterSight.add(announcement);
  }

  /** Returns what is to be told now. What the game does meanwhile goes on a new page. */
  Page turn() {
    Page full = open;
    open = closed;
    closed = full;
    open.spawned.clear();
    open.despawned.clear();
    open.beforeSight.clear();
    open.afterSight.clear();
    return full;
  }

  static void tell(List<LongConsumer> announcements, long tick) {
    for (int i = 0; i < announcements.size(); i++) {
      announcements.get(i).accept(tick);
    }
  }
}
