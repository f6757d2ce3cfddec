package dev.foretick.benchmarks.speed;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The time to encode and decode one message. Each pair of parameters gets a JVM of its own, in
 * which the contender takes turns with Foretick, so that a machine whose speed swings slows both
 * alike.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 4, time = 250, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 120, timeUnit = TimeUnit.MILLISECONDS)
@Fork(
    value = 1,
    jvmArgs = {
      "-Xms256m",
      "-Xmx256m",
      "-XX:+AlwaysPreTouch",
      "-XX:+UseParallelGC",
      "--add-opens=java.base/java.lang.invoke=ALL-UNNAMED",
      "--add-opens=java.base/java.nio=ALL-UNNAMED",
      "--add-opens=java.base/sun.nio.ch=ALL-UNNAMED"
    })
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class CodecBenchmark {
  /** The time that each has taken in one iteration, for how many messages each. */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.EVENTS)
  public static class Totals {
    public long contenderNanos;
    public long foretickNanos;
    public long messages;

    @Setup(Level.Iteration)
    public void clear() {
      contenderNanos = 0;
      foretickNanos = 0;
      messages = 0;
    }
  }

  /** Enough that neither reading the clock nor refilling the caches counts for much. */
  private static final int ROUND_TRIPS_PER_TURN = 16;

  @Param public Payload payload;
  @Param public Contender contender;

  private Workload<?> workload;
  private Workload<?> foretick;

  @Setup
  public void prepare() {
    workload = new Workload<>(payload.message(), contender);
    foretick = new Workload<>(payload.message(), Contender.FORETICK);
  }

  @Benchmark
  public void takeTurns(Totals totals) {
    totals.contenderNanos += time(workload);
    totals.foretickNanos += time(foretick);
    totals.messages += ROUND_TRIPS_PER_TURN * Workload.VALUES;
  }

  /** The decoded values stay in the workload, so none of the work is dead code. */
  private static long time(Workload<?> turn) {
    long start = System.nanoTime();
    for (int i = 0; i < ROUND_TRIPS_PER_TURN; i++) {
      turn.roundTrip();
    }
    return System.nanoTime() - start;
  }

  @TearDown
  public void verify() {
    workload.verify();
    foretick.verify();
  }
}
