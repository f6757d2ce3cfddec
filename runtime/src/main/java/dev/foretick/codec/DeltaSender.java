package dev.foretick.codec;

import dev.foretick.internal.delta.ObjectDeltas;
import dev.foretick.internal.delta.Varint;

/**
 * Sends successive values of one object over your own transport, each as a delta against what a
 * {@link DeltaReceiver} has acknowledged. Lost, repeated and reordered messages and
 * acknowledgements do no harm. Not thread-safe.
 *
 * @param <T> the type of the values
 */
public final class DeltaSender<T> {
  /**
   * A delta carries this much of its number. A whole value carries all of it, to end any outage.
   */
  static final int SHORT_NUMBER_BITS = 16;

  private final ObjectDeltas<T> history;
  private final boolean isReliable;
  private final BitWriter buffer = new BitWriter();
  private long newest;
  private long baseline;
  private long prior;

  private DeltaSender(DeltaCompressor<T> compressor, boolean isReliable) {
    this.history = new ObjectDeltas<>(compressor);
    this.isReliable = isReliable;
  }

  /** Returns a sender for a transport such as UDP. Pass it the receiver's acknowledgements. */
  public static <T> DeltaSender<T> unreliable(DeltaCompressor<T> compressor) {
    return new DeltaSender<>(compressor, false);
  }

  /** Returns a sender for a transport such as TCP, which delivers every message in order. */
  public static <T> DeltaSender<T> reliable(DeltaCompressor<T> compressor) {
    return new DeltaSender<>(compressor, true);
  }

  /**
   * Returns the next message.
   *
   * @throws IllegalArgumentException if a field is not legal
   */
  public byte[] toBytes(T value) {
    buffer.reset();
    write(value, buffer);
    return buffer.toByteArray();
  }

  /**
   * Writes the next message.
   *
   * @throws IllegalArgumentException if a field is not legal; nothing is written then
   */
  public void write(T value, BitWriter out) {
    history.add(newest + 1, value);
    newest++;
    int age = isKept(baseline) ? (int) (newest - baseline) : 0;
    int gap = isKept(prior) ? (int) (baseline - prior) : 0;
    Varint.write(out, age);
    if (age == 0) {
      out.writeBits(newest, Integer.SIZE);
    } else {
      out.writeBits(newest, SHORT_NUMBER_BITS);
      Varint.write(out, gap);
    }
    history.writeNewest(age, gap, out);
    if (isReliable) {
      acknowledge((int) newest);
    }
  }

  /** Takes a {@link DeltaReceiver#acknowledgement()}. An old or impossible one is ignored. */
  public void acknowledge(int acknowledgement) {
    long number = newest - Integer.toUnsignedLong((int) newest - acknowledgement);
    if (number > baseline) {
      prior = baseline;
      baseline = number;
    }
  }

  private boolean isKept(long number) {
    return number > 0 && newest - number < ObjectDeltas.HISTORY;
  }
}
