package dev.foretick.codec;

/**
 * Your own encoding of a field, named by its {@code @With}. One instance serves all threads.
 *
 * <p>Equal values should give equal bits, because changes are found by comparing bits. Null is
 * handled outside the codec.
 *
 * @param <T> the type of the field, or of its elements
 */
public interface Codec<T> {
  /** Appends {@code value}, in no more than the {@code maxBytes} of the annotation. */
  void write(T value, BitWriter out);

  /**
   * Reads exactly the bits that {@link #write} wrote, and returns a new value. The bits may come
   * from anyone, so check a length before allocating. Any exception becomes a {@link
   * WireException}.
   */
  T read(BitReader in);
}
