package dev.foretick.internal.replication;

import dev.foretick.codec.BitWriter;
import dev.foretick.internal.command.InputLog;
import dev.foretick.internal.delta.DeltaCoder;
import dev.foretick.internal.frame.FrameRing;
import dev.foretick.internal.frame.Projection;
import dev.foretick.internal.frame.Slots;
import dev.foretick.internal.protocol.Snapshot;
import dev.foretick.internal.protocol.StateKind;
import org.jspecify.annotations.Nullable;

/** An entity's recent wire frames in one projection, shared by every connection that is sent it. */
public final class Track {
  final StateKind<?> kind;
  final boolean isForController;
  final boolean isKeyframed;
  final FrameRing ring;
  final @Nullable InputLog inputs;
  long changedAt;

  /** The snapshot for which {@link Encodings} last wrote this track, and where. */
  long encodedAt = -1;

  int firstEncoding;

  private final Slots wire;

  /** What a new viewer starts from. A keyframed track's own newest frame is too old for that. */
  private final FrameRing present;

  public Track(StateKind<?> kind, boolean isForController, @Nullable InputLog inputs) {
    this.kind = kind;
    this.isForController = isForController;
    this.inputs = inputs;
    isKeyframed = kind.isKeyframed(isForController);
    wire = projection().newFrame();
    ring = new FrameRing(wire, Snapshot.HISTORY);
    present = isKeyframed ? new FrameRing(wire, 1) : ring;
  }

  Projection projection() {
    return kind.projection(isForController);
  }

  int shapeId() {
    return kind.shapeId(isForController);
  }

  /**
   * Takes the entity's raw frame at a send. It is sent if {@code isNews}, or else if it has changed
   * and clients cannot work that out themselves.
   */
  public void update(long tick, Slots raw, boolean isNews) {
    projection().encode(raw, wire);
    if (isKeyframed) {
      present.add(tick, wire);
    }
    if (isNews || ring.isEmpty() || (!isKeyframed && !ring.newestIs(wire))) {
      ring.add(tick, wire);
      changedAt = tick;
    }
  }

  public long changedAt() {
    return changedAt;
  }

  /** Overwrites the fields of {@code raw} that were sent with what they were at {@code tick}. */
  public void recall(long tick, Slots raw) {
    ring.copyTo(ring.findNearest(tick), wire);
    projection().decode(wire, raw);
    ring.copyTo(ring.newest(), wire);
  }

  void writePresent(BitWriter out) {
    DeltaCoder.writeWhole(projection().shape(), present, present.newest(), out, null);
  }
}
