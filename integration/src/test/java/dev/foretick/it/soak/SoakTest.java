package dev.foretick.it.soak;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

class SoakTest {
  private static final int MIB = 1 << 20;

  @Test
  void aCrowdComesAndGoesWhileTheTickTurnsNegative() {
    Race race = new Race(1, 32, Integer.MAX_VALUE - 1000);
    race.play(Duration.ofMinutes(4));
    race.play(Duration.ofMinutes(4));

    assertThat(race.tick()).isNegative();
    assertThat(race.joins).isGreaterThan(40);
  }

  @Test
  void everySequenceNumberWraps() {
    Race race = new Race(2, 1, -1000);
    race.play(Duration.ofHours(5));

    assertThat(race.tick()).isPositive();
    assertNumbersWrapped(race);
  }

  @Test
  @EnabledIfSystemProperty(named = "soak", matches = "true")
  void aWholeDayLeavesMemoryLevel() {
    assertThat(Runtime.getRuntime().maxMemory()).as("the heap").isLessThanOrEqualTo(128 * MIB);
    Race race = new Race(3, 32, Integer.MAX_VALUE - 1000);
    long[] live = new long[24];
    for (int hour = 0; hour < live.length; hour++) {
      race.play(Duration.ofHours(1));
      ManagementFactory.getMemoryMXBean().gc();
      live[hour] = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
      System.out.printf("Hour %d: %d joins, %d bytes live%n", hour + 1, race.joins, live[hour]);
    }

    assertNumbersWrapped(race);
    long early = Arrays.stream(live, 1, 7).max().orElseThrow();
    assertThat(Arrays.stream(live, 18, 24).max().orElseThrow()).isLessThan(early + MIB / 2);
  }

  /** No number in a connection's packets is wider than 16 bits, apart from ticks and ids. */
  private static void assertNumbersWrapped(Race race) {
    Entrant resident = race.resident();
    assertThat(resident.socket.datagramsSent()).isGreaterThan(1 << 16);
    assertThat(resident.socket.datagramsReceived()).isGreaterThan(1 << 14);
    assertThat(resident.orders).isGreaterThan(1 << 16);
    assertThat(resident.post.sent).isGreaterThan(1 << 11);
    assertThat(resident.post.received).isGreaterThan(1 << 11);
    assertThat(race.vetoes).isGreaterThan(1 << 8);
  }
}
