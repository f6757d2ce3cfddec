package dev.foretick.benchmarks.server;

import java.io.PrintWriter;
import java.util.EnumSet;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "server",
    description = "Times a server of 200 clients and 2,000 entities beside Kryo's writing alone.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class ServerCommand implements Runnable {
  enum Extra {
    NONE,
    LATENCY,
    SCALE,
    RESTING,
    ALLOCATION
  }

  private static final Scenario CROWD = Scenario.of(200, 2_000);
  private static final int WARM_UP_SECONDS = 15;
  private static final int SECONDS = 15;

  /** Once the code is compiled, a crowd needs only to connect and to learn its codes. */
  private static final int SETTLING_SECONDS = 5;

  private static final int STEADY_TICKS = 120 * Match.TICK_RATE;

  @Spec CommandSpec spec;

  @Option(
      names = "--extras",
      split = ",",
      paramLabel = "NAME",
      description = "What else to measure: latency, scale, resting, allocation or none (default: all).")
  Set<Extra> extras = EnumSet.allOf(Extra.class);

  @Override
  public void run() {
    PrintWriter out = spec.commandLine().getOut();
    out.printf(
        "%-28s %8s %8s %10s %10s %10s %10s %10s %10s%n",
        "", "in sight", "ms/tick", "ns/update", "Kryo's ns", "B/update", "Kryo's B", "heap B/upd",
        "alloc/tick");
    Crowd.Result crowd = play("200 clients, 2,000 entities", CROWD, WARM_UP_SECONDS, SECONDS, out);
    if (extras.contains(Extra.LATENCY)) {
      play("  round trips 30 to 200 ms", CROWD.withVariedLatency(), SETTLING_SECONDS, SECONDS, out);
    }
    if (extras.contains(Extra.SCALE)) {
      Crowd.Result large =
          play("  ten times both", Scenario.of(2_000, 20_000), SETTLING_SECONDS, 3, out);
      out.printf(
          "%nAt ten times the size, an update takes %.2f times the time and %.2f times the heap%n",
          large.load().perUpdate(Load.Second::nanos) / crowd.load().perUpdate(Load.Second::nanos),
          heapPerUpdate(large) / heapPerUpdate(crowd));
    }
    if (extras.contains(Extra.RESTING)) {
      printResting(out);
    }
    if (extras.contains(Extra.ALLOCATION)) {
      out.printf("%nBytes allocated in a steady tick (the share of ticks that allocate none)%n");
      print("simulated, 8 clients", new SteadyTicks(8, STEADY_TICKS).onSimulatedNetwork(), out);
      print("UDP, 1 client", new SteadyTicks(1, STEADY_TICKS).onLoopback(), out);
      print("UDP, 8 clients", new SteadyTicks(8, STEADY_TICKS).onLoopback(), out);
    }
    out.printf("%nratio_vs_kryo=%.2f%n", crowd.load().ratioVsKryo());
  }

  private static Crowd.Result play(
      String label, Scenario scenario, int warmUpSeconds, int seconds, PrintWriter out) {
    Crowd.Result result = Crowd.play(scenario, warmUpSeconds, seconds);
    Load load = result.load();
    out.printf(
        "%-28s %8.0f %8.2f %10.1f %10.1f %10.1f %10.1f %10.0f %10.0f%n",
        label,
        load.updatesPerSend() / scenario.clients(),
        load.nanosPerTick() / 1e6,
        load.perUpdate(Load.Second::nanos),
        load.perUpdate(Load.Second::kryoNanos),
        load.perUpdate(Load.Second::sent),
        load.perUpdate(Load.Second::kryoWritten),
        heapPerUpdate(result),
        load.median(Load.Second::allocated) / Match.TICK_RATE);
    return result;
  }

  private static double heapPerUpdate(Crowd.Result result) {
    return (double) result.retainedBytes() / result.load().updatesPerSend();
  }

  /** A server with no client does nothing for an entity but step and capture it. */
  private static void printResting(PrintWriter out) {
    Scenario resting = CROWD.withRestingBots(CROWD.bots());
    double without = nanosPerTick(CROWD.withRestingBots(0));
    out.printf(
        "%nA bot costs %.0f ns a tick while it moves, %.0f ns at rest, and %.0f ns at rest with no"
            + " client connected%n",
        (nanosPerTick(CROWD) - without) / CROWD.bots(),
        (nanosPerTick(resting) - without) / CROWD.bots(),
        nanosPerTick(resting.withClients(0)) / CROWD.bots());
  }

  private static double nanosPerTick(Scenario scenario) {
    return Crowd.play(scenario, SETTLING_SECONDS, SETTLING_SECONDS).load().nanosPerTick();
  }

  private static void print(String label, SteadyTicks.Result result, PrintWriter out) {
    out.printf(
        "%-28s server %6.1f (%.1f%%)   each client %6.1f (%.1f%%)%n",
        label,
        result.server().bytesPerTick(),
        100 * result.server().cleanShare(),
        result.client().bytesPerTick(),
        100 * result.client().cleanShare());
  }
}
