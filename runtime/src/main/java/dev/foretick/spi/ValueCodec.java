package dev.foretick.spi;

import dev.foretick.codec.BitReader;
import dev.foretick.codec.BitWriter;
import org.jspecify.annotations.Nullable;

/**
 * Writes and reads one field whose size varies, or one command's result.
 *
 * @param <T> the field's type
 */
public interface ValueCodec<T extends @Nullable Object> {
  /** Throws {@link IllegalArgumentException}, naming the field, if the value is not legal. */
  void write(T value, BitWriter out);

  /** Reads a new value that shares nothing mutable with any other. */
  T read(BitReader in);
}
