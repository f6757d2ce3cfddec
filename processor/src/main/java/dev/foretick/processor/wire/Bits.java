package dev.foretick.processor.wire;

/** Arithmetic on sizes in bits, which stops at a size that nothing can reach. */
public final class Bits {
  private static final long HUGE = 1L << 60;

  private Bits() {}

  /** Returns the width of the unsigned codes from 0 to {@code last}. */
  static int width(long last) {
    return Long.SIZE - Long.numberOfLeadingZeros(last);
  }

  public static long plus(long a, long b) {
    return Math.min(HUGE, a + b);
  }

  static long times(long bits, int count) {
    return bits > HUGE / count ? HUGE : bits * count;
  }
}
