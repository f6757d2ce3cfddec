package dev.foretick.benchmarks.speed;

import dev.foretick.benchmarks.Median;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;

/** Every timing of a run, in nanoseconds to encode and decode one message. */
final class Timings {
  private record Sample(Payload payload, Contender contender, double nanos) {}

  private final List<Sample> samples = new ArrayList<>();

  void add(Payload payload, Contender contender, double nanos) {
    samples.add(new Sample(payload, contender, nanos));
  }

  DoubleStream all(Payload payload, Contender contender) {
    return samples.stream()
        .filter(sample -> sample.payload() == payload && sample.contender() == contender)
        .mapToDouble(Sample::nanos);
  }

  double median(Payload payload, Contender contender) {
    return Median.of(all(payload, contender));
  }

  /** Returns how many times as long as Foretick a contender takes. */
  double ratio(Payload payload, Contender contender) {
    return median(payload, contender) / median(payload, Contender.FORETICK);
  }

  /** Returns the ratio of the message, and of the way to use a peer, that suits Foretick least. */
  double worstRatio(Contender... ways) {
    return Arrays.stream(Payload.values())
        .flatMapToDouble(payload -> Arrays.stream(ways).mapToDouble(way -> ratio(payload, way)))
        .min()
        .orElseThrow();
  }
}
