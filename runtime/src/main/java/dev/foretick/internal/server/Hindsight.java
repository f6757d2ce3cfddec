package dev.foretick.internal.server;

import dev.foretick.internal.frame.Slots;
import dev.foretick.internal.protocol.Snapshot;
import dev.foretick.internal.protocol.TickRate;

/** Rebuilds what an interpolating client showed of an entity, from the frames that it was sent. */
final class Hindsight<S> {
  private final ServerEntity<S> entity;
  private final TickRate pace;
  private final S state;
  private final Slots before;
  private final Slots after;

  Hindsight(ServerEntity<S> entity, TickRate pace) {
    this.entity = entity;
    this.pace = pace;
    state = entity.kind().dispatcher().newState();
    before = entity.kind().layout().newFrame();
    after = entity.kind().layout().newFrame();
  }

  S stateAt(double seenTick, long now) {
    int interval = pace.sendInterval();
    long reach = Math.min(pace.perSecond(), (Snapshot.HISTORY - 2L) * interval);
    double tick = Math.max((double) (now - reach), Math.min((double) now, seenTick));
    long snapshot = (long) (tick / interval);
    before.copyFrom(entity.frame());
    after.copyFrom(entity.frame());
    entity.spectatorTrack().recall(snapshot, before);
    entity.spectatorTrack().recall(snapshot + 1, after);
    entity.kind().blend(before, after, (tick - (double) (snapshot * interval)) / interval);
    return entity.restore(before, state);
  }
}
