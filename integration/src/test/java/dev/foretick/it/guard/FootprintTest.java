package dev.foretick.it.guard;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.foretick.Entity;
import dev.foretick.annotation.Schema;
import dev.foretick.annotation.State;
import dev.foretick.it.rig.Match;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A server keeps a history only of what changes, and only while that lives. */
class FootprintTest {
  private static final int COUNT = 10_000;

  /** 64 frames of a crate's eight ints. */
  private static final long HISTORY_BYTES = 64 * 8 * Integer.BYTES;

  @State
  static class Crate {
    long a, b, c, d;
  }

  @Schema(Crate.class)
  interface Yard {}

  private final Match match = new Match(FootprintTest_YardProtocol.INSTANCE, 1, Match.LAGGY);
  private final List<Entity<Crate>> crates =
      Stream.generate(() -> match.server().spawn(new Crate())).limit(COUNT).toList();

  @Test
  void aFewEntitiesThatChangeDoNotGiveTheRestAHistory() {
    match.runTicks(2);

    for (int i = 0; i < COUNT; i += 50) {
      crates.get(i).state().a++;
    }

    assertThat(Heap.allocatedBy(() -> match.runTicks(2))).isLessThan(COUNT * HISTORY_BYTES / 4);
  }

  @Test
  void historiesGoWithTheirEntities() {
    match.runTicks(2);
    long atRest = Heap.live();
    crates.forEach(crate -> crate.state().a++);
    match.runTicks(2);
    assertThat(Heap.live() - atRest).isGreaterThan(COUNT * HISTORY_BYTES * 3 / 4);

    crates.forEach(Entity::despawn);
    match.run(ofSeconds(1));

    assertThat(Heap.live() - atRest).isLessThan(COUNT * HISTORY_BYTES / 4);
  }
}
