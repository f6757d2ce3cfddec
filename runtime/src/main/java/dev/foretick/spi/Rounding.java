package dev.foretick.spi;

/**
 * Converts between doubles and whole numbers with one addition, which is quicker than a cast.
 * Between 2^52 and 2^53 the doubles are exactly the whole numbers, so adding a bias in that span
 * rounds a number and leaves it in the low bits.
 */
final class Rounding {
  /** The size that numbers and origins must stay below. */
  static final double LIMIT = 0x1p50;

  private static final double BIAS = 0x1.8p52;
  private static final long BIAS_BITS = Double.doubleToRawLongBits(BIAS);

  private Rounding() {}

  /**
   * Returns the whole number nearest {@code number - origin}. For a NaN, or a number far past the
   * limit, the result is past it too.
   */
  static long round(double number, long origin) {
    return Double.doubleToRawLongBits(number + (BIAS - (double) origin)) - BIAS_BITS;
  }

  /** Returns {@code whole + origin}. */
  static double toDouble(long whole, long origin) {
    return Double.longBitsToDouble(whole + BIAS_BITS) - (BIAS - (double) origin);
  }
}
