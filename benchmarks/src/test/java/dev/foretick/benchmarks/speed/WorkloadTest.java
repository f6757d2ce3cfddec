package dev.foretick.benchmarks.speed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.foretick.benchmarks.BenchmarkException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WorkloadTest {
  @ParameterizedTest
  @EnumSource
  void everyContenderBringsEveryValueBack(Contender contender) {
    for (Payload payload : Payload.values()) {
      Workload<?> workload = new Workload<>(payload.message(), contender);
      assertThatThrownBy(workload::verify).isInstanceOf(BenchmarkException.class);

      workload.roundTrip();
      workload.verify();
    }
  }

  @ParameterizedTest
  @EnumSource
  void theYardstickPacksAsTightlyAsForetick(Payload payload) {
    assertThat(bytes(payload, Contender.FUSED)).isEqualTo(bytes(payload, Contender.FORETICK));
  }

  @Test
  void theCommandTakesSixBytesWhereKryoTakesTwentyOne() {
    assertThat(bytes(Payload.COMMAND, Contender.FORETICK_TO_BYTES)).isEqualTo(6 * Workload.VALUES);
    assertThat(bytes(Payload.COMMAND, Contender.KRYO_BY_HAND)).isEqualTo(21 * Workload.VALUES);
  }

  private static int bytes(Payload payload, Contender contender) {
    return new Workload<>(payload.message(), contender).roundTrip();
  }
}
