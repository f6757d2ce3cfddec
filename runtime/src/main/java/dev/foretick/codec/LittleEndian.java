package dev.foretick.codec;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;

/**
 * Converts between words and bytes. Android 8 has no VarHandle and wrapping the caller's array
 * would allocate, so long runs go through a buffer that is kept.
 */
final class LittleEndian {
  /** A whole datagram. */
  private static final int CHUNK_BYTES = 1200;

  private static final byte[] NOTHING = {};
  private static final LongBuffer NO_WORDS = LongBuffer.allocate(0);

  /** Below this, moving single bytes is quicker than the extra copy. */
  private static final int SHORT_RUN = 24;

  private byte[] staging = NOTHING;
  private LongBuffer stagedWords = NO_WORDS;

  void toBytes(long[] words, byte[] bytes, int offset, int length) {
    if (length < SHORT_RUN) {
      for (int i = 0; i < length; i++) {
        bytes[offset + i] = (byte) (words[i >>> 3] >>> (i << 3));
      }
      return;
    }
    for (int done = 0; done < length; done += CHUNK_BYTES) {
      int count = Math.min(CHUNK_BYTES, length - done);
      rewind().put(words, done >>> 3, (count + 7) >>> 3);
      System.arraycopy(staging, 0, bytes, offset + done, count);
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
    for (int done = 0; done < length; done += CHUNK_BYTES) {
      int count = Math.min(CHUNK_BYTES, length - done);
      LongBuffer staged = rewind();
      System.arraycopy(bytes, offset + done, staging, 0, count);
      staged.get(words, done >>> 3, (count + 7) >>> 3);
    }
  }

  static void checkSlice(byte[] bytes, int offset, int length) {
    if ((offset | length) < 0 || length > bytes.length - offset) {
      throw new IndexOutOfBoundsException(
          length + " bytes at offset " + offset + " do not fit an array of " + bytes.length);
    }
  }

  private LongBuffer rewind() {
    if (staging.length == 0) {
      staging = new byte[CHUNK_BYTES];
      stagedWords = ByteBuffer.wrap(staging).order(ByteOrder.LITTLE_ENDIAN).asLongBuffer();
    }
    // Android 8 has only Buffer's own rewind().
    ((Buffer) stagedWords).rewind();
    return stagedWords;
  }
}
