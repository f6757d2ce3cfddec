package dev.foretick.transport;

import static dev.foretick.transport.Conditions.PERFECT;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConditionsTest {
  @Test
  void isAValue() {
    Conditions bad = PERFECT.roundTrip(ofMillis(150)).loss(0.05);
    assertThat(bad)
        .isEqualTo(PERFECT.loss(0.05).roundTrip(ofMillis(150)))
        .hasSameHashCodeAs(PERFECT.loss(0.05).roundTrip(ofMillis(150)))
        .isNotEqualTo(PERFECT)
        .hasToString("round trip 150.0 ms, loss 5.0%");
    assertThat(PERFECT).hasToString("perfect");
    assertThat(PERFECT.bandwidth(9).bandwidth(Integer.MAX_VALUE)).isEqualTo(PERFECT);
  }

  @Test
  void keepsEverySettingThroughAChange() {
    Conditions all =
        PERFECT
            .roundTrip(ofMillis(1))
            .jitter(ofMillis(2))
            .loss(0.03)
            .bursts(ofMillis(4), ofMillis(5))
            .duplication(0.06)
            .reordering(0.07)
            .corruption(0.08)
            .bandwidth(9);
    assertThat(all.loss(0.03))
        .hasToString(
            "round trip 1.0 ms, jitter 2.0 ms, loss 3.0%, bursts of 4.0 ms, with gaps of 5.0 ms, "
                + "duplication 6.0%, reordering 7.0%, corruption 8.0%, bandwidth 9.0 B/s");
  }

  @ParameterizedTest
  @ValueSource(doubles = {-0.01, 5, Double.NaN})
  void refusesWhatIsNoChance(double chance) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> PERFECT.loss(chance))
        .withMessageContainingAll("loss", "not " + chance);
    assertThatIllegalArgumentException().isThrownBy(() -> PERFECT.duplication(chance));
    assertThatIllegalArgumentException().isThrownBy(() -> PERFECT.reordering(chance));
    assertThatIllegalArgumentException().isThrownBy(() -> PERFECT.corruption(chance));
  }

  @Test
  void refusesImpossibleTimesAndRates() {
    assertThatIllegalArgumentException().isThrownBy(() -> PERFECT.roundTrip(ofMillis(-1)));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> PERFECT.jitter(ofSeconds(Long.MAX_VALUE)));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> PERFECT.bursts(ofMillis(1), Duration.ZERO));
    assertThatIllegalArgumentException().isThrownBy(() -> PERFECT.bandwidth(0));
  }
}
