package dev.foretick.benchmarks.speed;

import dev.foretick.benchmarks.BenchmarkException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "speed",
    description = "Times the generated serializers beside Kryo, Fory and Protobuf, with JMH.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class SpeedCommand implements Runnable {
  @Spec CommandSpec spec;

  @Option(
      names = "--rounds",
      paramLabel = "N",
      description = "Times every contender in turn, N times over (default: ${DEFAULT-VALUE}).")
  int rounds = 3;

  @Option(names = "--chart", paramLabel = "FILE", description = "Also draws the table as SVG.")
  @Nullable Path chart;

  @Override
  public void run() {
    if (rounds < 1) {
      throw new BenchmarkException("--rounds must be at least 1, not " + rounds);
    }
    Timings timings = new Timings();
    for (int round = 1; round <= rounds; round++) {
      spec.commandLine().getErr().printf("Round %d of %d%n", round, rounds);
      measure(timings);
    }
    print(timings, spec.commandLine().getOut());
    if (chart != null) {
      try {
        Files.writeString(chart, Chart.draw(timings));
      } catch (IOException e) {
        throw new BenchmarkException(chart + ": cannot be written: " + e, e);
      }
    }
  }

  private static void measure(Timings timings) {
    Options options =
        new OptionsBuilder()
            .include(CodecBenchmark.class.getName())
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT)
            .build();
    try {
      for (RunResult result : new Runner(options).run()) {
        Payload payload = Payload.valueOf(result.getParams().getParam("payload"));
        Contender contender = Contender.valueOf(result.getParams().getParam("contender"));
        for (IterationResult iteration : result.getAggregatedResult().getIterationResults()) {
          timings.add(
              payload,
              contender,
              perMessage(iteration, "contenderNanos"),
              perMessage(iteration, "foretickNanos"));
        }
      }
    } catch (RunnerException e) {
      throw new IllegalStateException("JMH failed", e);
    }
  }

  private static double perMessage(IterationResult iteration, String counter) {
    return Objects.requireNonNull(iteration.getSecondaryResults().get(counter)).getScore()
        / Objects.requireNonNull(iteration.getSecondaryResults().get("messages")).getScore();
  }

  static void print(Timings timings, PrintWriter out) {
    for (Payload payload : Payload.values()) {
      out.printf(
          "%-32s %6s %9s %11s %15s%n", payload.label, "bytes", "median ns", "x Foretick", "range");
      for (Contender contender : Contender.values()) {
        DoubleSummaryStatistics range = timings.ratios(payload, contender).summaryStatistics();
        out.printf(
            "%-32s %6.1f %9.1f %11.2f %15s%n",
            contender.label,
            (double) new Workload<>(payload.message(), contender).roundTrip() / Workload.VALUES,
            timings.median(payload, contender),
            timings.ratio(payload, contender),
            "%.2f to %.2f".formatted(range.getMin(), range.getMax()));
      }
      out.println();
    }
    out.printf(
        "For the worse message, Protobuf takes %.2f times as long, and Fory with a call per message"
            + " %.2f times.%nBelow, Fory counts in whichever way is quicker.%n",
        timings.worstRatio(Contender.PROTOBUF), timings.worstRatio(Contender.FORY));
    out.printf(
        "ratio_vs_kryo=%.2f ratio_vs_fory=%.2f%n",
        timings.worstRatio(Contender.KRYO),
        timings.worstRatio(Contender.FORY, Contender.FORY_ARRAY));
  }
}
