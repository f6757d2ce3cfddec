package dev.foretick.codec;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/**
 * Converts between words and bytes. Android 8 has no VarHandle and wrapping the caller's array
 * would allocate, so long runs go through a buffer that is kept.
 */
@SuppressWarnings("ByteBufferBackingArray") // The only buffer wraps a whole array.
final class LittleEndian {
  private static final int CHUNK_BYTES = 512;

  /** Below this, moving single bytes is quicker than the extra copy. */
  private static final int SHORT_RUN = 24;

  private @Nullable ByteBuffer staging;

  void toBytes(long[] words, byte[] bytes, int offset, int length) {
    if (length < SHORT_RUN) {
      for (int i = 0; i < length; i++) {
        bytes[offset + i] = (byte) (words[i >>> 3] >>> (i << 3));
      }
      return;
    }
    ByteBuffer buffer = staging();
    for (int done = 0; done < length; done += CHUNK_BYTES) {
      int count = Math.min(CHUNK_BYTES, length - done);
      for (int i = 0; i < count; i += Long.BYTES) {
        buffer.putLong(i, words[(done + i) >>> 3]);
      }
      System.arraycopy(buffer.array(), 0, bytes, offset + done, count);
    }
  }

  /** The bits of the last word that no byte covers are left undefined. */
  void toWords(byte[] bytes, int offset, int length, long[] words) {
    if (length < SHORT_RUN) {
      long word = 0;
      for (int i = length - 1; i >= 0; i--) {
        word = (word << 8) | (bytes[offset + i] & 0xFF);
        words[i >>> 3] = word;
      }
      return;
    }
    ByteBuffer buffer = staging();
    for (int done = 0; done < length; done += CHUNK_BYTES) {
      int count = Math.min(CHUNK_BYTES, length - done);
      System.arraycopy(bytes, offset + done, buffer.array(), 0, count);
      for (int i = 0; i < count; i += Long.BYTES) {
        words[(done + i) >>> 3] = buffer.getLong(i);
      }
    }
  }

  static void checkSlice(byte[] bytes, int offset, int length) {
    if ((offset | length) < 0 || length > bytes.length - offset) {
      throw new IndexOutOfBoundsException(
          length + " bytes at offset " + offset + " do not fit an array of " + bytes.length);
    }
  }

  private ByteBuffer staging() {
    if (staging == null) {
      staging = ByteBuffer.wrap(new byte[CHUNK_BYTES]).order(ByteOrder.LITTLE_ENDIAN);
    }
    return staging;
  }
}
