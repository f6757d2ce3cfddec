package dev.foretick.codec;

import dev.foretick.internal.delta.ObjectDeltas;
import dev.foretick.internal.delta.Varint;
import org.jspecify.annotations.Nullable;

/**
 * Reads the messages of one {@link DeltaSender}. Not thread-safe.
 *
 * @param <T> the type of the values
 */
public final class DeltaReceiver<T> {
  private final ObjectDeltas<T> history;
  private final BitReader buffer = new BitReader();
  private long newest;

  /** Creates a receiver that has seen nothing. */
  public DeltaReceiver(DeltaCompressor<T> compressor) {
    history = new ObjectDeltas<>(compressor);
  }

  /**
   * Returns the message's value, or null if that message or a later one was already read.
   *
   * @throws WireException if the message is not legal; the receiver is then as it was
   */
  public @Nullable T fromBytes(byte[] message) {
    buffer.reset(message, 0, message.length);
    return read(buffer, null);
  }

  /**
   * Like {@link #fromBytes}, and fills {@code reuse} if it is mutable. An outdated message is not
   * read to its end, so treat the rest of its datagram as outdated too.
   */
  public @Nullable T read(BitReader in, @Nullable T reuse) {
    int age = Varint.read(in, ObjectDeltas.HISTORY, "A baseline's age");
    long ahead =
        age == 0
            ? (int) (in.readBits(Integer.SIZE) - newest)
            : (short) (in.readBits(DeltaSender.SHORT_NUMBER_BITS) - newest);
    int gap = age == 0 ? 0 : Varint.read(in, ObjectDeltas.HISTORY, "A baseline's age");
    // A baseline is never newer than what has been read, so a delta far ahead is really far behind.
    if (ahead <= 0 || (age > 0 && ahead >= ObjectDeltas.HISTORY)) {
      return null;
    }
    T value = history.read(newest + ahead, age, gap, in, reuse);
    newest += ahead;
    return value;
  }

  /** Returns what to pass to {@link DeltaSender#acknowledge}, as often or as seldom as you like. */
  public int acknowledgement() {
    return (int) newest;
  }
}
