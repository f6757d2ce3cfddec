package dev.foretick.internal.delta;

import dev.foretick.internal.frame.FrameRing;
import dev.foretick.internal.frame.Shape;
import org.jspecify.annotations.Nullable;

/** Counts the residuals of a sample of deltas, and finds the codebook that suits them. */
public final class CodebookTrainer {
  /** A choice is changed only if that would have saved more than it costs to announce. */
  private static final int MIN_SAVED_BITS = 32;

  /**
   * Nor does a codebook that is nearly right keep changing: a choice must gain one part in this.
   */
  private static final int MIN_GAIN_DIVISOR = 40;

  /** Counts are halved beyond this many samples, so that old play is forgotten. */
  private static final int MEMORY = 1 << 14;

  private static final int MIN_SAMPLES = 64;

  /** A lane is quiet below one change in this many deltas, and busy again at twice the rate. */
  private static final int QUIET_DIVISOR = 16;

  private final Shape shape;

  /** By lane and context, then by size and whether extrapolated: how many residuals were seen. */
  private final int[] @Nullable [] counts;

  private final int[] changes;
  private int samples;
  private int freshSamples;

  public CodebookTrainer(Shape shape) {
    this.shape = shape;
    counts = new int[shape.laneCount() * Motion.CONTEXTS][];
    changes = new int[shape.laneCount()];
  }

  /** Takes the arguments of {@link DeltaCoder#write}. */
  public void observe(
      Codebook book, FrameRing ring, long position, long baseline, long prior, int ratio) {
    observe(book.busyLanes, ring, position, baseline, prior, ratio);
    observe(book.quietLanes, ring, position, baseline, prior, ratio);
    samples++;
    freshSamples++;
  }

  private void observe(
      int[] lanes, FrameRing ring, long position, long baseline, long prior, int ratio) {
    int surprise = 0;
    for (int lane : lanes) {
      int unused = 32 - shape.width(lane);
      int base = ring.get(baseline, lane);
      int moved = Motion.wrap(ring.get(position, lane) - base, unused);
      int step = Motion.step(base, ring.get(prior, lane), ratio, unused);
      int error = Motion.wrap(moved - step, unused);
      int index = lane * Motion.CONTEXTS + Motion.context(step, surprise);
      int[] sizes = counts[index];
      if (sizes == null) {
        sizes = new int[2 * (shape.width(lane) + 1)];
        counts[index] = sizes;
      }
      sizes[2 * ResidualCodes.sizeOf(moved)]++;
      sizes[2 * ResidualCodes.sizeOf(error) + 1]++;
      changes[lane] += moved == 0 ? 0 : 1;
      surprise = Motion.surprise(error);
    }
  }

  /** Returns a better codebook, or {@code book} itself, in which case nothing is allocated. */
  public Codebook improve(Codebook book) {
    if (freshSamples < Math.max(MIN_SAMPLES, samples / 3)) {
      return book;
    }
    freshSamples = 0;
    short[] choices = book.choices;
    boolean[] isQuiet = book.isQuiet;
    for (int i = 0; i < counts.length; i++) {
      int[] sizes = counts[i];
      int best =
          sizes == null ? choices[i] : best(book.codes[i / Motion.CONTEXTS], sizes, choices[i]);
      if (best != choices[i]) {
        choices = choices == book.choices ? choices.clone() : choices;
        choices[i] = (short) best;
      }
    }
    for (int lane = 0; lane < changes.length; lane++) {
      boolean quiet = (long) changes[lane] * QUIET_DIVISOR < samples * (isQuiet[lane] ? 2L : 1L);
      if (quiet != isQuiet[lane] && shape.width(lane) > 0) {
        isQuiet = isQuiet == book.isQuiet ? isQuiet.clone() : isQuiet;
        isQuiet[lane] = quiet;
      }
    }
    if (samples > MEMORY) {
      forgetHalf();
    }
    return choices == book.choices && isQuiet == book.isQuiet
        ? book
        : new Codebook(shape, choices, isQuiet);
  }

  private static int best(ResidualCodes codes, int[] sizes, int current) {
    long currentCost = cost(codes, sizes, current);
    long bestCost = currentCost - Math.max(MIN_SAVED_BITS, currentCost / MIN_GAIN_DIVISOR);
    int best = current;
    for (int choice = 0; bestCost > 0 && choice < 2 * codes.count(); choice++) {
      long cost = cost(codes, sizes, choice);
      if (cost < bestCost) {
        bestCost = cost;
        best = choice;
      }
    }
    return best;
  }

  private static long cost(ResidualCodes codes, int[] sizes, int choice) {
    long bits = 0;
    for (int i = choice & 1; i < sizes.length; i += 2) {
      bits += (long) sizes[i] * ResidualCodes.length(codes.entry(choice >> 1, i >> 1));
    }
    return bits;
  }

  private void forgetHalf() {
    samples /= 2;
    halve(changes);
    for (int[] sizes : counts) {
      if (sizes != null) {
        halve(sizes);
      }
    }
  }

  private static void halve(int[] values) {
    for (int i = 0; i < values.length; i++) {
      values[i] /= 2;
    }
  }
}
