package dev.foretick.sample.cli;

import dev.foretick.sample.rules.Match;
import dev.foretick.transport.ConditionedTransport;
import dev.foretick.transport.Conditions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "server", description = "Run a dedicated server until it is stopped.")
final class ServerCommand implements Runnable {
  @Mixin private ListenOptions listen = new ListenOptions();
  @Mixin private NetworkOptions network = new NetworkOptions();

  @Option(names = "--bots", paramLabel = "N", description = "Bots on the server (0).")
  private int bots;

  @Override
  public void run() {
    Failure.checkRange("--bots", bots, 0, Match.MAX_PLAYERS);
    Conditions conditions = network.lag().conditions();
    Match match =
        new Match(
            ConditionedTransport.over(listen.bind(), conditions, network.seed),
            network.seed,
            news -> System.out.println(news.who().name() + " " + news.text()));
    match.addBots(bots);
    Runtime.getRuntime().addShutdownHook(new Thread(match.server()::close));
    match.server().run();
  }
}
