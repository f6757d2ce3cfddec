package dev.foretick.spi;

/**
 * Quantizes an {@code @Angle}. It is a record because the JIT folds the components of a constant
 * one; make it with {@link #degrees} or {@link #radians}.
 *
 * @param bits the width of a code, from 1 to 31
 * @param turn a full turn, in the field's unit
 * @param step the angle between two codes
 * @param stepsPerUnit the inverse of the step
 */
public record AngleRange(int bits, double turn, double step, double stepsPerUnit) {
  /** For a field in degrees. */
  public static AngleRange degrees(int bits) {
    return of(bits, 360);
  }

  /** For a field in radians. */
  public static AngleRange radians(int bits) {
    return of(bits, 2 * Math.PI);
  }

  private static AngleRange of(int bits, double turn) {
    if (bits < 1 || bits > 31) {
      throw new IllegalArgumentException("An angle takes 1 to 31 bits, not " + bits);
    }
    double codes = (double) (1L << bits);
    return new AngleRange(bits, turn, turn / codes, codes / turn);
  }

  /** Returns the nearest code to any finite angle. */
  public int encode(double angle) {
    return (int) Rounding.round(angle * stepsPerUnit, 0) & (-1 >>> -bits);
  }

  /** Returns the nearest code, and refuses a NaN or an infinity in the name of a field. */
  public long encode(double angle, String field) {
    if (!Double.isFinite(angle)) {
      throw notFinite(angle, field);
    }
    return encode(angle);
  }

  /** Returns an angle from zero up to, but not including, a full turn. */
  public double decode(int code) {
    return Rounding.toDouble(code, 0) * step;
  }

  private static IllegalArgumentException notFinite(double angle, String field) {
    return new IllegalArgumentException(field + " is " + angle + ", but an angle must be finite");
  }
}
