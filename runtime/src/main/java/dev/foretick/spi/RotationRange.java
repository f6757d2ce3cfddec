package dev.foretick.spi;

/**
 * Quantizes a {@code @Rotation}. The low two bits of a code say which part is largest, and the
 * other three parts follow in order. The largest is made positive and follows from the rest.
 *
 * @param bits the width of each of the three parts, from 4 to 20
 */
public record RotationRange(int bits) {
  private static final int INDEX_BITS = 2;
  private static final int W = 3;

  /** A part that is not the largest lies within plus or minus this. */
  private static final double MAX_PART = Math.sqrt(0.5);

  /** The lead that the largest part keeps, so that it survives rounding to a float. */
  private static final double MARGIN = 1 - 1e-6;

  /** Takes the attribute of {@code @Rotation}. */
  public static RotationRange of(int bits) {
    if (bits < 4 || bits > 20) {
      throw new IllegalArgumentException("A rotation takes 4 to 20 bits a part, not " + bits);
    }
    return new RotationRange(bits);
  }

  /** Returns the code of a quaternion of any length. One with no direction is the identity. */
  public long encode(double x, double y, double z, double w) {
    int index = W;
    double largest = w;
    for (int part = 0; part < W; part++) {
      double value = part == 0 ? x : part == 1 ? y : z;
      if (Math.abs(value) > Math.abs(largest)) {
        index = part;
        largest = value;
      }
    }
    double length = Math.copySign(Math.sqrt(x * x + y * y + z * z + w * w), largest);
    double scale = half() / (MAX_PART * length);
    if (scale == 0 || !Double.isFinite(scale)) {
      return pack(W, 0, 0, 0);
    }
    return pack(
        index,
        Math.round((index == 0 ? y : x) * scale),
        Math.round((index <= 1 ? z : y) * scale),
        Math.round((index <= 2 ? w : z) * scale));
  }

  /** Returns the code, and refuses a NaN or an infinity in the name of a field. */
  public long encode(double x, double y, double z, double w, String field) {
    if (!Double.isFinite(x + y + z + w)) {
      throw new IllegalArgumentException(
          field + " is (" + x + ", " + y + ", " + z + ", " + w + "), but a rotation is finite");
    }
    return encode(x, y, z, w);
  }

  /** Returns x, y, z or w for a {@code part} from 0 to 3. Any code gives a unit quaternion. */
  public double decode(long code, int part) {
    int index = (int) code & 3;
    double a = smallPart(code, 0);
    double b = smallPart(code, 1);
    double c = smallPart(code, 2);
    double squares = a * a + b * b + c * c;
    if (part == index) {
      return squares < 1 ? Math.sqrt(1 - squares) : 0;
    }
    double value = smallPart(code, part < index ? part : part - 1);
    return squares <= 1 ? value : value / Math.sqrt(squares);
  }

  /**
   * Near a tie, rounding can lift another part above the largest, and quantizing the result would
   * then give a different code. Such a part is stepped back toward zero.
   */
  private long pack(int index, long a, long b, long c) {
    long half = half();
    while (true) {
      long top = Math.max(a * a, Math.max(b * b, c * c));
      if ((double) (a * a + b * b + c * c + top) < 2.0 * half() * half() * MARGIN) {
        long parts = (a + half) | ((b + half) << bits) | ((c + half) << (2 * bits));
        return index | (parts << INDEX_BITS);
      } else if (a * a == top) {
        a -= Long.signum(a);
      } else if (b * b == top) {
        b -= Long.signum(b);
      } else {
        c -= Long.signum(c);
      }
    }
  }

  private double smallPart(long code, int position) {
    int part = (int) (code >>> (INDEX_BITS + position * bits)) & (-1 >>> -bits);
    return (part - half()) * (MAX_PART / half());
  }

  /** The code of zero. It has as many codes on either side, which makes the identity exact. */
  private int half() {
    return (1 << (bits - 1)) - 1;
  }
}
