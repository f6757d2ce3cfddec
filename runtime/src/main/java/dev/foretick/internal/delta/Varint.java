package dev.foretick.internal.delta;

import dev.foretick.codec.BitReader;
import dev.foretick.codec.BitWriter;
import dev.foretick.codec.WireException;

/**
 * An exp-Golomb code for counts, which are usually small: 1 bit for 0, 3 for 1 and 2, and so on.
 */
public final class Varint {
  private Varint() {}

  /** Writes a value from 0 to {@code Integer.MAX_VALUE}. */
  public static void write(BitWriter out, int value) {
    long shifted = value + 1L;
    int extra = 63 - Long.numberOfLeadingZeros(shifted);
    out.writeBits((shifted << 1 | 1) << extra, 2 * extra + 1);
  }

  public static int size(int value) {
    return 2 * (63 - Long.numberOfLeadingZeros(value + 1L)) + 1;
  }

  /** Reads a value, and refuses one above {@code max}, calling it {@code what}. */
  public static int read(BitReader in, int max, String what) {
    int extra = Long.numberOfTrailingZeros(in.peekBits(32) | 1L << 32);
    in.skipBits(extra + 1);
    long value = (1L << extra | in.readBits(extra)) - 1;
    if (value > max) {
      throw new WireException(what + " is " + value + ", above the limit of " + max);
    }
    return (int) value;
  }
}
