package dev.foretick.spi;

import dev.foretick.codec.BitReader;
import dev.foretick.codec.BitWriter;
import dev.foretick.codec.WireException;

/**
 * Writes the length of a string, array or collection. Under a bound of at most 255 it takes the
 * bits of that bound. Otherwise it takes groups of seven bits, each followed by a bit that says
 * whether another group comes.
 */
public final class Lengths {
  private static final int MAX_FIXED = 255;
  private static final int GROUP_BITS = 7;
  private static final int MORE = 1 << GROUP_BITS;

  private Lengths() {}

  /** Writes a length, and refuses one past its bound. */
  public static void write(int length, BitWriter out, int max, String field) {
    if (length > max) {
      throw new IllegalArgumentException(tooLong(length, max, field));
    }
    if (max <= MAX_FIXED) {
      out.writeBits(length, width(max));
      return;
    }
    int rest = length;
    for (; rest >= MORE; rest >>>= GROUP_BITS) {
      out.writeBits(rest | MORE, Byte.SIZE);
    }
    out.writeBits(rest, Byte.SIZE);
  }

  /**
   * Reads a length that is safe to allocate: within its bound, and with enough bits left for that
   * many elements of at least {@code elementBits} each.
   */
  public static int read(BitReader in, int max, int elementBits, String field) {
    long length = max <= MAX_FIXED ? in.readBits(width(max)) : readGroups(in, max, field);
    if (length > max) {
      throw new WireException(tooLong(length, max, field));
    }
    if (length * elementBits > in.remaining()) {
      throw truncated(length, in, field);
    }
    return (int) length;
  }

  private static long readGroups(BitReader in, int max, String field) {
    long length = 0;
    for (int shift = 0; shift < width(max); shift += GROUP_BITS) {
      long group = in.readBits(Byte.SIZE);
      length |= (group & (MORE - 1)) << shift;
      if (group < MORE) {
        return length;
      }
    }
    throw new WireException(field + " has a length past its bound of " + max);
  }

  private static int width(int max) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(max);
  }

  private static String tooLong(long length, int max, String field) {
    return field + " has a length of " + length + ", past its bound of " + max;
  }

  private static WireException truncated(long length, BitReader in, String field) {
    return new WireException(
        field + " has a length of " + length + ", but only " + in.remaining() + " bits are left");
  }
}
