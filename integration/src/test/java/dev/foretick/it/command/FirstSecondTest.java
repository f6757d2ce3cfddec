package dev.foretick.it.command;

import static dev.foretick.transport.Conditions.PERFECT;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.foretick.Entity;
import dev.foretick.it.command.Track.Move;
import dev.foretick.it.command.Track.Runner;
import dev.foretick.it.rig.Match;
import dev.foretick.it.rig.Seat;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A client's clock must be right from the handshake on, whatever in that had to be repeated. */
class FirstSecondTest {
  private Match match;
  private Seat seat;

  @ParameterizedTest
  @ValueSource(ints = {20, 150, 300, 450, 900})
  void inputIsOnTimeHoweverSlowTheHandshake(int roundTrip) {
    connect(roundTrip);

    assertANewRunnerIsNeverCorrected();
  }

  @ParameterizedTest
  @CsvSource({"50, 100", "150, 150", "150, 900", "450, 500", "150, 5000"})
  void inputIsOnTimeAfterAcceptsAreLost(int roundTrip, int outage) {
    connect(roundTrip);

    seat.cable().loseIncoming(true);
    match.run(ofMillis(outage));
    seat.cable().loseIncoming(false);
    match.runUntil(seat.client()::isConnected);

    assertANewRunnerIsNeverCorrected();
  }

  /** Runs until the server has accepted the client, which has yet to hear of it. */
  private void connect(int roundTrip) {
    match = new Match(TrackProtocol.INSTANCE, 1, PERFECT.roundTrip(ofMillis(roundTrip)));
    seat = match.seat();
    seat.client().connect(Match.ADDRESS);
    match.runUntil(() -> seat.connection() != null);
  }

  private void assertANewRunnerIsNeverCorrected() {
    SplittableRandom random = new SplittableRandom(1);
    seat.client().onInput(Runner.class, me -> me.queue(new Move(random.nextFloat(-1, 1), false)));
    Entity<Runner> runner = match.server().spawn(new Runner()).assignControl(seat.connection());

    match.run(ofSeconds(4));

    assertThat(seat.client().statistics().corrections()).isZero();
    assertThat(runner.state().calls.stream().dropWhile(call -> !call.isCreated()))
        .hasSizeGreaterThan(120)
        .allMatch(Call::isCreated);
  }
}
