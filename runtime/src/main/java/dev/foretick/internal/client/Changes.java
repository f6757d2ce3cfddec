package dev.foretick.internal.client;

import dev.foretick.Step;
import dev.foretick.internal.frame.Layout;
import dev.foretick.internal.frame.Slots;
import java.util.function.Predicate;

/** Calls an entity's {@code @OnChange} methods for what differs from the frame last announced. */
final class Changes implements Predicate<String> {
  private final ClientEntity<?> entity;
  private final Layout layout;
  private final Slots before;
  private final Slots after;

  Changes(ClientEntity<?> entity) {
    this.entity = entity;
    layout = entity.kind().layout();
    before = layout.newFrame();
    after = layout.newFrame();
  }

  /** The frame that an entity appears with is no change. */
  void start(Slots frame) {
    after.copyFrom(frame);
  }

  boolean hasAny(Slots frame) {
    return layout.firstDifference(after, frame) != null;
  }

  void announce(Slots frame) {
    before.copyFrom(after);
    after.copyFrom(frame);
    try {
      deliver(entity);
    } catch (Throwable e) {
      entity.threw("An @OnChange method", e);
    }
  }

  private <S> void deliver(ClientEntity<S> target) {
    Step step = target.stepWithoutInput(target.phaseOutsideTicks());
    target.kind().dispatcher().deliverChanges(target.state(), this, step);
  }

  @Override
  public boolean test(String field) {
    return layout.differ(field, before, after);
  }
}
