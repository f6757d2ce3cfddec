package dev.foretick.codec;

import java.util.Arrays;

/**
 * A growing run of bits, least significant first. It allocates only to grow, so keep one and {@link
 * #reset} it. Not thread-safe.
 */
public final class BitWriter {
  /** Keeps bit counts within an int. */
  private static final int MAX_WORDS = 1 << 24;

  private final LittleEndian littleEndian = new LittleEndian();

  // The word that the next bit goes into exists, and is zero from that bit up. Later ones are
  // stale.
  private long[] words = new long[8];
  private int bitLength;

  /** Starts empty. */
  public BitWriter() {}

  /** Appends the low {@code count} bits of {@code value}; {@code count} is from 0 to 64. */
  public void writeBits(long value, int count) {
    if (count <= 0 || count > Long.SIZE) {
      requireNoBits(count);
      return;
    }
    int start = bitLength;
    int index = start >>> 6;
    if (index + 1 >= words.length) {
      grow();
    }
    long[] target = words;
    long bits = value & (-1L >>> -count);
    // Always storing the overflow beats a branch that depends on where the word ends.
    target[index + 1] = bits >>> 1 >>> ~start;
    target[index] |= bits << start;
    bitLength = start + count;
  }

  /** Appends one bit. */
  public void writeBoolean(boolean value) {
    writeBits(value ? 1 : 0, 1);
  }

  /** Appends bytes, with no alignment. */
  public void writeBytes(byte[] bytes, int offset, int length) {
    LittleEndian.checkSlice(bytes, offset, length);
    for (int done = 0; done < length; done += Long.BYTES) {
      int count = Math.min(Long.BYTES, length - done);
      long word = 0;
      for (int i = count - 1; i >= 0; i--) {
        word = (word << 8) | (bytes[offset + done + i] & 0xFF);
      }
      writeBits(word, count * Byte.SIZE);
    }
  }

  /**
   * For the runtime: appends {@code bitCount} bits of {@code source}, from the start of {@code
   * firstWord}.
   */
  public void writeWords(long[] source, int firstWord, int bitCount) {
    int whole = bitCount >>> 6;
    int start = bitLength;
    int index = start >>> 6;
    while (index + whole >= words.length) {
      grow();
    }
    long[] target = words;
    long carry = target[index];
    for (int i = 0; i < whole; i++) {
      long word = source[firstWord + i];
      target[index + i] = carry | word << start;
      carry = word >>> 1 >>> ~start;
    }
    target[index + whole] = carry;
    bitLength = start + whole * Long.SIZE;
    if (bitCount % Long.SIZE != 0) {
      writeBits(source[firstWord + whole], bitCount % Long.SIZE);
    }
  }

  /**
   * For the runtime: returns the 64 bits that start at {@code index * 64}. Those not yet written
   * are zero.
   */
  public long word(int index) {
    return index <= bitLength >>> 6 ? words[index] : 0;
  }

  /** Returns the number of bits written. */
  public int bitLength() {
    return bitLength;
  }

  /** Returns the number of bytes that the bits fill. */
  public int byteLength() {
    return (bitLength + 7) >>> 3;
  }

  /** Forgets all but the first {@code newBitLength} bits. */
  public void truncate(int newBitLength) {
    if (newBitLength < 0 || newBitLength > bitLength) {
      throw new IllegalArgumentException("Cannot cut " + bitLength + " bits to " + newBitLength);
    }
    words[newBitLength >>> 6] &= (1L << newBitLength) - 1;
    bitLength = newBitLength;
  }

  /** Forgets all bits and keeps the memory. */
  public void reset() {
    words[0] = 0;
    bitLength = 0;
  }

  /**
   * Copies the bits out, padded with zeros to a whole byte, and returns the number of bytes.
   *
   * @throws IndexOutOfBoundsException if they do not fit, in which case nothing is copied
   */
  public int copyTo(byte[] target, int offset) {
    int length = byteLength();
    LittleEndian.checkSlice(target, offset, length);
    littleEndian.toBytes(words, target, offset, length);
    return length;
  }

  /** Returns the bits in a new array, padded with zeros to a whole byte. */
  public byte[] toByteArray() {
    byte[] bytes = new byte[byteLength()];
    copyTo(bytes, 0);
    return bytes;
  }

  static void requireNoBits(int count) {
    if (count != 0) {
      throw new IllegalArgumentException("A count of bits must be from 0 to 64, not " + count);
    }
  }

  private void grow() {
    if (words.length >= MAX_WORDS) {
      throw new IllegalArgumentException("Cannot write more than 128 MiB");
    }
    words = Arrays.copyOf(words, 2 * words.length);
  }
}
