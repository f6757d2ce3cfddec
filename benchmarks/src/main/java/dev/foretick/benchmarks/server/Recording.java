package dev.foretick.benchmarks.server;

import dev.foretick.transport.Conditions;
import dev.foretick.transport.Datagram;
import dev.foretick.transport.SimulatedNetwork;
import dev.foretick.transport.Transport;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/**
 * A scenario as real clients played it on a simulated network. Hundreds of clients in the server's
 * process would keep emptying its caches, so a server is timed on a {@link Replay} of this.
 *
 * @param checksum that of all the datagrams that the server sent
 */
record Recording(Scenario scenario, List<Recording.Tick> ticks, long checksum) {
  /**
   * @param sights at a send, the ids of the entities in each client's sight; otherwise empty
   */
  record Tick(List<Tape.Arrival> arrivals, List<int[]> sights) {}

  private static final long SEED = 2;

  static Recording of(Scenario scenario, int seconds) {
    SimulatedNetwork network = new SimulatedNetwork(SEED);
    Transport socket = network.bind(Tape.ADDRESS);
    Tape tape = new Tape(socket);
    Host host = new Host(scenario, tape, network::nanos);
    List<Guest> guests = invite(scenario, network);
    List<Tick> ticks = new ArrayList<>();
    while (ticks.size() < seconds * Host.TICK_RATE) {
      guests.forEach(guest -> guest.client.update());
      List<Tape.Arrival> arrivals = drain(socket);
      tape.cue(arrivals);
      host.server.update();
      boolean isSend = ticks.size() % Host.SEND_INTERVAL == 0;
      List<int[]> sights = isSend ? guests.stream().map(Guest::idsInSight).toList() : List.of();
      ticks.add(new Tick(arrivals, sights));
      network.advanceNanos(Host.nanosAt(ticks.size()) - network.nanos());
    }
    guests.forEach(guest -> guest.verify(host));
    return new Recording(scenario, ticks, tape.checksum());
  }

  private static List<Guest> invite(Scenario scenario, SimulatedNetwork network) {
    SplittableRandom random = new SplittableRandom(SEED);
    List<Guest> guests = new ArrayList<>();
    while (guests.size() < scenario.clients()) {
      int millis = scenario.hasVariedLatency() ? random.nextInt(30, 201) : 100;
      Conditions conditions = Conditions.PERFECT.roundTrip(Duration.ofMillis(millis));
      Pilot pilot = new Pilot(random.split(), scenario.side());
      guests.add(
          new Guest(network.open().conditions(conditions), network::nanos, pilot, Tape.ADDRESS));
    }
    return guests;
  }

  private static List<Tape.Arrival> drain(Transport socket) {
    List<Tape.Arrival> arrivals = new ArrayList<>();
    for (Datagram next = new Datagram(); socket.receive(next); ) {
      arrivals.add(new Tape.Arrival(next.sender(), Arrays.copyOf(next.data(), next.length())));
    }
    return arrivals;
  }
}
