package dev.foretick.sample.view;

import com.badlogic.gdx.math.MathUtils;
import dev.foretick.transport.Conditions;
import java.time.Duration;

/** How bad a network to simulate. The window's keys change it while playing. */
public record Lag(int roundTripMillis, int jitterMillis, double lossPercent) {
  public static final int MAX_MILLIS = 2000;

  public Conditions conditions() {
    return Conditions.PERFECT
        .roundTrip(Duration.ofMillis(roundTripMillis))
        .jitter(Duration.ofMillis(jitterMillis))
        .loss(lossPercent / 100);
  }

  Lag plus(int millis, int percent) {
    return new Lag(
        MathUtils.clamp(roundTripMillis + millis, 0, MAX_MILLIS),
        jitterMillis,
        MathUtils.clamp(lossPercent + percent, 0, 100));
  }
}
