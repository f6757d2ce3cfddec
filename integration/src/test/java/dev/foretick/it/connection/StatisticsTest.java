package dev.foretick.it.connection;

import static dev.foretick.it.rig.Match.LAGGY;
import static dev.foretick.transport.Conditions.PERFECT;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.foretick.Statistics;
import dev.foretick.it.connection.Club.Dancer;
import dev.foretick.it.connection.Club.Sway;
import dev.foretick.it.rig.Match;
import dev.foretick.it.rig.Seat;
import dev.foretick.transport.Conditions;
import java.util.List;
import org.junit.jupiter.api.Test;

class StatisticsTest {
  @Test
  void bothEndsMeasureACleanLink() {
    Seat seat = play(LAGGY);

    for (Statistics figures : bothEnds(seat)) {
      assertThat(figures.roundTripMillis()).isCloseTo(150, within(20.0));
      assertThat(figures.jitterMillis()).isLessThan(3);
      assertThat(figures.loss()).isZero();
    }
  }

  @Test
  void bothEndsMeasureJitterAndLoss() {
    Seat seat = play(PERFECT.roundTrip(ofMillis(300)).jitter(ofMillis(60)).loss(0.2));

    for (Statistics figures : bothEnds(seat)) {
      assertThat(figures.roundTripMillis()).isBetween(330.0, 420.0);
      assertThat(figures.jitterMillis()).isBetween(5.0, 40.0);
      assertThat(figures.loss()).isCloseTo(0.2, within(0.08));
    }
  }

  @Test
  void bytesAreThoseOfTheDatagrams() {
    Match match = new Match(ClubProtocol.INSTANCE, 1, LAGGY);
    Seat seat = play(match);
    Statistics client = seat.client().statistics();
    Statistics server = seat.connection().statistics();
    List<byte[]> up = seat.cable().recordSent();
    List<byte[]> down = match.serverMachine().cable().recordSent();
    List<byte[]> arrived = seat.cable().recordReceived();

    match.run(ofSeconds(3));

    assertThat(seat.client().statistics().bytesSent() - client.bytesSent()).isEqualTo(size(up));
    assertThat(seat.client().statistics().bytesReceived() - client.bytesReceived())
        .isEqualTo(size(arrived));
    assertThat(seat.connection().statistics().bytesSent() - server.bytesSent())
        .isEqualTo(size(down));
  }

  @Test
  void replaysAndCorrectionsAreCountedAndOutlastTheConnection() {
    Match match = new Match(ClubProtocol.INSTANCE, 1, LAGGY);
    Seat seat = play(match);
    Statistics before = seat.client().statistics();

    for (int i = 0; i < 3; i++) {
      match.server().entities(Dancer.class).get(0).state().beats++;
      match.run(ofSeconds(1));
    }
    seat.client().disconnect();
    match.run(ofSeconds(1));

    assertThat(seat.client().statistics().replays()).isEqualTo(before.replays() + 3);
    assertThat(seat.client().statistics().corrections()).isEqualTo(before.corrections() + 3);
  }

  private static Seat play(Conditions conditions) {
    return play(new Match(ClubProtocol.INSTANCE, 1, conditions));
  }

  private static Seat play(Match match) {
    Seat seat = match.join();
    seat.client().onInput(Dancer.class, me -> me.queue(new Sway(1)));
    seat.control(match.server().spawn(new Dancer()));
    match.run(ofSeconds(20));
    return seat;
  }

  private static List<Statistics> bothEnds(Seat seat) {
    return List.of(seat.client().statistics(), seat.connection().statistics());
  }

  private static long size(List<byte[]> datagrams) {
    assertThat(datagrams).isNotEmpty();
    return datagrams.stream().mapToLong(datagram -> datagram.length).sum();
  }
}
