package dev.foretick.internal.frame;

import dev.foretick.codec.WireException;
import dev.foretick.spi.ValueCodec;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A value whose size varies, held as a {@link Blob} in its exact codec's form. */
final class ValueField<T extends @Nullable Object> extends Field {
  /** More zeros than any value that fits a datagram reads. */
  private static final Blob ZEROS = new Blob(new long[160], 160 * Long.SIZE);

  private final ValueCodec<T> quantized;
  private final ValueCodec<T> exact;

  ValueField(String name, int slot, ValueCodec<T> quantized, ValueCodec<T> exact) {
    super(name, slot, 1);
    this.quantized = quantized;
    this.exact = exact;
  }

  @Override
  public String show(Slots raw) {
    // Wrapped, because only deepToString prints arrays of every kind.
    String text = Arrays.deepToString(new Object[] {Slots.decode(exact, raw.blob(slot))});
    return text.substring(1, text.length() - 1);
  }

  @Override
  void addLanes(Precision precision, Shape.Builder shape) {
    shape.addBlob(this);
  }

  @Override
  void encode(Slots raw, Precision precision, Slots wire, int lane) {
    Blob blob = raw.blob(slot);
    if (precision == Precision.EXACT || quantized.equals(exact)) {
      wire.setBlob(lane, blob);
      return;
    }
    try {
      wire.setBlob(lane, Blob.copyOf(Slots.encode(quantized, Slots.decode(exact, blob))));
    } catch (IllegalArgumentException | WireException e) {
      raw.faults.report(this, String.valueOf(e.getMessage()));
    }
  }

  @Override
  void decode(Slots wire, int lane, Precision precision, Slots raw) {
    if (precision == Precision.EXACT || quantized.equals(exact)) {
      if (!Blob.same(raw.blob(slot), wire.blob(lane))) {
        // Bad bits are refused here, as the sender's fault, and not later as the game's.
        Slots.decode(exact, wire.blob(lane));
      }
      raw.setBlob(slot, wire.blob(lane));
    } else {
      raw.setValue(slot, exact, Slots.decode(quantized, wire.blob(lane)));
    }
  }

  @Override
  void setDefault(Slots raw) {
    try {
      raw.setBlob(slot, Blob.copyOf(Slots.encode(exact, Slots.decode(exact, ZEROS))));
    } catch (RuntimeException noDefault) {
      // A user's codec or constructor may refuse zeros. That matters only if this is ever read.
      raw.setBlob(slot, new Blob(new long[0], 0));
    }
  }
}
