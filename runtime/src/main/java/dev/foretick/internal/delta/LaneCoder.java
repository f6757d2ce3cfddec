package dev.foretick.internal.delta;

import dev.foretick.codec.BitReader;
import java.util.Arrays;

/** How one number lane's deltas are coded, with its codes laid out for one look-up. Immutable. */
final class LaneCoder {
  final int lane;
  final int unusedBits;
  final boolean isQuiet;
  final ResidualCodes family;

  /** All ones if the lane is expected to keep its speed, and zero if to stay where it was. */
  private final int stepMask;

  private final int[] codeByContext;

  /** By size, then by context. */
  private final long[] templates;

  LaneCoder(int lane, int width, boolean isQuiet, boolean extrapolates, int[] codeByContext) {
    this.lane = lane;
    this.isQuiet = isQuiet;
    this.codeByContext = codeByContext;
    unusedBits = Integer.SIZE - width;
    stepMask = extrapolates ? -1 : 0;
    family = ResidualCodes.ofWidth(width);
    templates = new long[(width + 1) * Motion.CONTEXTS];
    Arrays.setAll(templates, i -> family.template(code(i % Motion.CONTEXTS), i / Motion.CONTEXTS));
  }

  /** A resting lane probably stays, and a moving one goes on, give or take part of its step. */
  static LaneCoder initial(int lane, int width, boolean isQuiet) {
    int[] codes = new int[Motion.CONTEXTS];
    codes[0] = ResidualCodes.code(width / 2, 2);
    for (int context = 1; context < codes.length; context++) {
      codes[context] = ResidualCodes.code(Math.min(context, width), 1);
    }
    return new LaneCoder(lane, width, isQuiet, true, codes);
  }

  int width() {
    return Integer.SIZE - unusedBits;
  }

  boolean extrapolates() {
    return stepMask != 0;
  }

  int code(int context) {
    return codeByContext[context];
  }

  /** Returns the {@linkplain ResidualCodes#piece piece} for the lane's new value. */
  long piece(int value, int base, int prior, int ratio) {
    if (((value ^ base) | (base ^ prior)) == 0) {
      return templates[0];
    }
    int step = Motion.step(base, prior, ratio, unusedBits);
    int residual = Motion.wrap(value - base - (step & stepMask), unusedBits);
    int size = ResidualCodes.sizeOf(residual);
    long template = templates[size * Motion.CONTEXTS + Motion.context(step)];
    return ResidualCodes.piece(template, residual, size);
  }

  /** Reads the lane's new value. */
  int read(int base, int step, BitReader in) {
    int moved = family.read(code(Motion.context(step)), in) + (step & stepMask);
    return (base + moved) << unusedBits >>> unusedBits;
  }
}
