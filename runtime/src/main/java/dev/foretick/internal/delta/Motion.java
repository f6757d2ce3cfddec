package dev.foretick.internal.delta;

/**
 * What two baselines say about a lane's next value, and the context that picks its code.
 *
 * <p>All of it is integer arithmetic modulo the lane's width, so both ends agree to the bit.
 */
public final class Motion {
  /** The ratio for a single baseline: nothing is extrapolated. */
  public static final int STILL = 0;

  /** How many classes of expected movement there are. */
  static final int CONTEXTS = 8;

  private static final int RATIO_BITS = 8;
  private static final int MAX_RATIO = 64 << RATIO_BITS;

  private Motion() {}

  /** Returns, in fixed point, the baseline's age over its distance from the frame before it. */
  public static int ratio(int age, int gap) {
    return gap == 0 ? STILL : (int) Math.min(MAX_RATIO, ((long) age << RATIO_BITS) / gap);
  }

  /** Takes a difference the short way round a lane that has {@code unusedBits} to spare. */
  static int wrap(int difference, int unusedBits) {
    return difference << unusedBits >> unusedBits;
  }

  /** Returns how far the lane moves from the baseline if it keeps its speed. */
  static int step(int baseline, int prior, int ratio, int unusedBits) {
    long scaled = (long) wrap(baseline - prior, unusedBits) * ratio;
    return (int) ((scaled + (1 << (RATIO_BITS - 1))) >> RATIO_BITS);
  }

  /** The further a lane is expected to move, the further off the expectation tends to be. */
  static int context(int step) {
    return Math.min(CONTEXTS - 1, (ResidualCodes.sizeOf(step) + 1) >> 1);
  }
}
