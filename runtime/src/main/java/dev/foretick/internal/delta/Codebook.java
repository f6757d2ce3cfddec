package dev.foretick.internal.delta;

import dev.foretick.codec.BitReader;
import dev.foretick.codec.BitWriter;
import dev.foretick.codec.WireException;
import dev.foretick.internal.frame.Shape;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * How to code the deltas of one shape: for each number lane, whether to extrapolate, and which
 * {@linkplain ResidualCodes code} to use in each {@linkplain Motion context}.
 *
 * <p>Lanes that seldom change are <i>quiet</i>: together they cost one bit until one of them does.
 */
public final class Codebook {
  private static final int CODE_BITS = 8;

  final Shape shape;
  final LaneCoder[] lanes;
  final LaneCoder[] busyLanes;
  final LaneCoder[] quietLanes;

  /**
   * Room for the {@linkplain ResidualCodes#piece pieces} of one delta, so only one thread may use a
   * codebook.
   */
  final long[] pieces;

  Codebook(Shape shape, LaneCoder[] lanes) {
    this.shape = shape;
    this.lanes = lanes;
    pieces = new long[lanes.length];
    busyLanes = Arrays.stream(lanes).filter(lane -> !lane.isQuiet).toArray(LaneCoder[]::new);
    quietLanes = Arrays.stream(lanes).filter(lane -> lane.isQuiet).toArray(LaneCoder[]::new);
  }

  /** Returns the codebook that both ends start from. */
  public static Codebook initial(Shape shape) {
    return new Codebook(
        shape,
        IntStream.range(0, shape.laneCount())
            .filter(lane -> shape.width(lane) > 0)
            .mapToObj(
                lane -> LaneCoder.initial(lane, shape.width(lane), shape.isUsuallyQuiet(lane)))
            .toArray(LaneCoder[]::new));
  }

  public Shape shape() {
    return shape;
  }

  /** Writes what a reader who has {@code old} needs to get this codebook. */
  public void writeChanges(Codebook old, BitWriter out) {
    for (int i = 0; i < lanes.length; i++) {
      out.writeBoolean(lanes[i] != old.lanes[i]);
      if (lanes[i] != old.lanes[i]) {
        writeChanges(lanes[i], old.lanes[i], out);
      }
    }
  }

  private static void writeChanges(LaneCoder lane, LaneCoder old, BitWriter out) {
    out.writeBoolean(lane.isQuiet);
    out.writeBoolean(lane.extrapolates());
    for (int context = 0; context < Motion.CONTEXTS; context++) {
      out.writeBoolean(lane.code(context) != old.code(context));
      if (lane.code(context) != old.code(context)) {
        out.writeBits(lane.code(context), CODE_BITS);
      }
    }
  }

  public Codebook readChanges(BitReader in) {
    LaneCoder[] next = new LaneCoder[lanes.length];
    for (int i = 0; i < next.length; i++) {
      next[i] = in.readBoolean() ? readChanges(lanes[i], in) : lanes[i];
    }
    return new Codebook(shape, next);
  }

  private static LaneCoder readChanges(LaneCoder old, BitReader in) {
    boolean isQuiet = in.readBoolean();
    boolean extrapolates = in.readBoolean();
    int[] codes = new int[Motion.CONTEXTS];
    for (int context = 0; context < codes.length; context++) {
      codes[context] = in.readBoolean() ? (int) in.readBits(CODE_BITS) : old.code(context);
      if (codes[context] >= old.family.count()) {
        throw new WireException("A codebook names a code that does not exist");
      }
    }
    return new LaneCoder(old.lane, old.width(), isQuiet, extrapolates, codes);
  }
}
