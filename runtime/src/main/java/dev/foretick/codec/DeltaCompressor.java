package dev.foretick.codec;

import dev.foretick.internal.delta.ObjectDeltas;
import dev.foretick.spi.Frame;
import dev.foretick.spi.FrameLayout;
import org.jspecify.annotations.Nullable;

/**
 * Writes a value as its difference from one that the reader has. Generated as {@code
 * <Type>DeltaCompressor}. Thread-safe.
 *
 * <p>For a stream of values use {@link DeltaSender} and {@link DeltaReceiver}, which choose the
 * baselines and follow motion. Deltas are for sending, not for storing: their form may change
 * between releases.
 *
 * @param <T> the type of the values
 */
public abstract class DeltaCompressor<T> {
  private final Serializer<T> serializer;

  @SuppressWarnings("this-escape") // The lambda runs only when a delta is first used.
  private final ThreadLocal<ObjectDeltas<T>> deltas =
      ThreadLocal.withInitial(() -> new ObjectDeltas<>(this));

  /** For generated code. */
  @SuppressWarnings("this-escape")
  protected DeltaCompressor(Serializer<T> serializer) {
    this.serializer = serializer;
  }

  /** Returns the serializer of the same type. */
  public final Serializer<T> serializer() {
    return serializer;
  }

  /**
   * Writes {@code value} for a reader that has {@code baseline}, or the baseline as it was
   * received.
   *
   * @throws IllegalArgumentException if a field of either is not legal
   */
  public final void writeDelta(T baseline, T value, BitWriter out) {
    deltas.get().write(baseline, value, out);
  }

  /**
   * Reads a new value, equal to what the serializer would have delivered.
   *
   * @throws WireException if the bits are not a legal delta against this baseline
   */
  public final T readDelta(T baseline, BitReader in) {
    return deltas.get().read(baseline, in);
  }

  /** For the runtime: declares the fields of this type's frames. */
  public abstract void describe(FrameLayout layout);

  /** For the runtime: copies every field of {@code value} into {@code frame}. */
  public abstract void capture(T value, Frame frame);

  /**
   * For the runtime: returns the value that {@code frame} holds. A mutable {@code reuse} is filled
   * and returned, and the mutable objects in its fields are kept.
   */
  public abstract T restore(Frame frame, @Nullable T reuse);
}
