package dev.foretick.internal.delta;

import dev.foretick.codec.BitReader;
import dev.foretick.codec.BitWriter;
import dev.foretick.codec.WireException;
import dev.foretick.internal.frame.Shape;
import java.util.stream.IntStream;

/**
 * How to code the deltas of one shape: for each lane and {@linkplain Motion context}, whether to
 * extrapolate and which {@linkplain ResidualCodes code} to use. Immutable.
 *
 * <p>Lanes that seldom change are <i>quiet</i>: together they cost one bit until one of them does.
 */
public final class Codebook {
  private static final int CHOICE_BITS = 9;

  final Shape shape;
  final ResidualCodes[] codes;

  /** By lane and context: twice the code's number, plus 1 to extrapolate. */
  final short[] choices;

  final boolean[] isQuiet;
  final int[] busyLanes;
  final int[] quietLanes;

  Codebook(Shape shape, short[] choices, boolean[] isQuiet) {
    this.shape = shape;
    this.choices = choices;
    this.isQuiet = isQuiet;
    codes =
        IntStream.range(0, shape.laneCount())
            .mapToObj(lane -> ResidualCodes.ofWidth(shape.width(lane)))
            .toArray(ResidualCodes[]::new);
    busyLanes = numberLanes(shape).filter(lane -> !isQuiet[lane]).toArray();
    quietLanes = numberLanes(shape).filter(lane -> isQuiet[lane]).toArray();
  }

  private static IntStream numberLanes(Shape shape) {
    return IntStream.range(0, shape.laneCount()).filter(lane -> shape.width(lane) > 0);
  }

  /**
   * Returns the codebook that both ends start from: a resting lane probably stays, and a moving one
   * probably goes on, give or take a fraction of its step.
   */
  public static Codebook initial(Shape shape) {
    short[] choices = new short[shape.laneCount() * Motion.CONTEXTS];
    boolean[] isQuiet = new boolean[shape.laneCount()];
    for (int lane = 0; lane < isQuiet.length; lane++) {
      isQuiet[lane] = shape.isUsuallyQuiet(lane);
      int width = shape.width(lane);
      for (int context = 0; context < Motion.CONTEXTS; context++) {
        int speed = context / Motion.SURPRISES;
        int choice =
            speed == 0
                ? 2 * ResidualCodes.code(width / 2, 2)
                : 2 * ResidualCodes.code(Math.min(speed, width), 1) + 1;
        choices[lane * Motion.CONTEXTS + context] = (short) choice;
      }
    }
    return new Codebook(shape, choices, isQuiet);
  }

  public Shape shape() {
    return shape;
  }

  /** Writes what a reader who has {@code old} needs to get this codebook. */
  public void writeChanges(Codebook old, BitWriter out) {
    for (boolean quiet : isQuiet) {
      out.writeBoolean(quiet);
    }
    int next = 0;
    for (int i = 0; i < choices.length; i++) {
      if (choices[i] != old.choices[i]) {
        Varint.write(out, i - next);
        out.writeBits(choices[i], CHOICE_BITS);
        next = i + 1;
      }
    }
    Varint.write(out, choices.length - next);
  }

  public Codebook readChanges(BitReader in) {
    boolean[] newQuiet = new boolean[isQuiet.length];
    for (int lane = 0; lane < newQuiet.length; lane++) {
      newQuiet[lane] = in.readBoolean();
    }
    short[] newChoices = choices.clone();
    int end = newChoices.length;
    for (int i = Varint.read(in, end, "A codebook's gap"); i < end; ) {
      int choice = (int) in.readBits(CHOICE_BITS);
      if (choice >> 1 >= codes[i / Motion.CONTEXTS].count()) {
        throw new WireException("A codebook names a code that does not exist");
      }
      newChoices[i++] = (short) choice;
      i += Varint.read(in, end - i, "A codebook's gap");
    }
    return new Codebook(shape, newChoices, newQuiet);
  }
}
