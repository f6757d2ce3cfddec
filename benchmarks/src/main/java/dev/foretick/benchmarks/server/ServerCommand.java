package dev.foretick.benchmarks.server;

import dev.foretick.benchmarks.Main;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "server",
    description = "Times a server of 200 clients and 2,000 entities beside Kryo's writing alone.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class ServerCommand implements Callable<Integer> {
  enum Extra {
    NONE,
    LATENCY,
    SCALE,
    RESTING,
    ALLOCATION
  }

  private static final Scenario CROWD = Scenario.of(200, 2_000);
  private static final int STEADY_TICKS = 40 * Host.TICK_RATE;

  /** Only Linux has transparent huge pages, and other systems would refuse the option. */
  private static final List<String> JVM_OPTIONS =
      List.of(
          "-Xms2g",
          "-XX:MaxRAMPercentage=75",
          "-XX:+UseParallelGC",
          "-XX:+IgnoreUnrecognizedVMOptions",
          "-XX:+UseTransparentHugePages",
          "--add-opens=java.base/java.nio=ALL-UNNAMED",
          "--add-opens=java.base/sun.nio.ch=ALL-UNNAMED");

  @Spec CommandSpec spec;

  @Option(
      names = "--extras",
      split = ",",
      paramLabel = "NAME",
      description =
          "What else to measure: latency, resting, allocation, scale or none. The default is all"
              + " but scale, which takes minutes.")
  Set<Extra> extras = EnumSet.complementOf(EnumSet.of(Extra.SCALE));

  @Option(names = "--no-fork", description = "Measures in this JVM, with the options that it has.")
  boolean isInThisJvm;

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (isInThisJvm) {
      report();
      return 0;
    }
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(JVM_OPTIONS);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    command.addAll(List.of("server", "--no-fork"));
    extras.forEach(extra -> command.add("--extras=" + extra));
    Process fork = new ProcessBuilder(command).inheritIO().start();
    Runtime.getRuntime().addShutdownHook(new Thread(fork::destroy));
    return fork.waitFor();
  }

  private void report() {
    PrintWriter out = spec.commandLine().getOut();
    out.printf(
        "%-28s %8s %8s %10s %10s %10s %10s %10s %10s%n",
        "",
        "in sight",
        "ms/tick",
        "ns/update",
        "Kryo's ns",
        "B/update",
        "Kryo's B",
        "heap B/upd",
        "alloc/tick");
    Load crowd = printRow("200 clients, 2,000 entities", CROWD, 3, 4, out);
    if (extras.contains(Extra.LATENCY)) {
      printRow("  round trips 30 to 200 ms", CROWD.withVariedLatency(), 2, 2, out);
    }
    if (extras.contains(Extra.SCALE)) {
      Load large = printRow("  ten times both", Scenario.of(2_000, 20_000), 1, 1, out);
      out.printf(
          "%nAt ten times the size, an update takes %.2f times the time and %.2f times the heap%n",
          large.perUpdate(Load.Second::nanos) / crowd.perUpdate(Load.Second::nanos),
          large.heapPerUpdate() / crowd.heapPerUpdate());
    }
    if (extras.contains(Extra.RESTING)) {
      printResting(crowd, out);
    }
    if (extras.contains(Extra.ALLOCATION)) {
      out.printf("%nBytes allocated in a steady tick (the share of ticks that allocate none)%n");
      print("simulated, 4 clients", new SteadyTicks(4, STEADY_TICKS).onSimulatedNetwork(), out);
      print("UDP, 1 client", new SteadyTicks(1, STEADY_TICKS).onLoopback(), out);
      print("UDP, 4 clients", new SteadyTicks(4, STEADY_TICKS).onLoopback(), out);
    }
    out.printf("%nratio_vs_kryo=%.2f%n", crowd.ratioVsKryo());
  }

  private static Load measure(Scenario scenario, int seconds, int replays) {
    return Replay.measure(Recording.of(scenario, Replay.SETTLING_SECONDS + seconds), replays);
  }

  private static Load printRow(
      String label, Scenario scenario, int seconds, int replays, PrintWriter out) {
    Load load = measure(scenario, seconds, replays);
    out.printf(
        "%-28s %8.0f %8.2f %10.1f %10.1f %10.1f %10.1f %10.0f %10.0f%n",
        label,
        load.updatesPerSend() / scenario.clients(),
        load.nanosPerTick() / 1e6,
        load.perUpdate(Load.Second::nanos),
        load.perUpdate(Load.Second::kryoNanos),
        load.perUpdate(Load.Second::sent),
        load.perUpdate(Load.Second::kryoWritten),
        load.heapPerUpdate(),
        load.median(Load.Second::allocated) / Host.TICK_RATE);
    return load;
  }

  /** A server with no client does nothing for an entity but capture and locate it. */
  private static void printResting(Load moving, PrintWriter out) {
    Scenario resting = CROWD.withRestingBots(CROWD.bots());
    double without = nanosPerTick(CROWD.withRestingBots(0));
    out.printf(
        "%nA bot costs %.0f ns a tick while it moves, %.0f ns at rest, and %.0f ns at rest with no"
            + " client connected%n",
        (moving.nanosPerTick() - without) / CROWD.bots(),
        (nanosPerTick(resting) - without) / CROWD.bots(),
        nanosPerTick(resting.withoutClients()) / CROWD.bots());
  }

  private static double nanosPerTick(Scenario scenario) {
    return measure(scenario, 2, 3).nanosPerTick();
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
