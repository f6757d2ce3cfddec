package dev.foretick.benchmarks;

import java.util.stream.DoubleStream;

/** The middle of some timings, which a few disturbed ones do not move. */
public final class Median {
  private Median() {}

  public static double of(DoubleStream samples) {
    double[] sorted = samples.sorted().toArray();
    return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
  }
}
