package dev.foretick.spi;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FloatRangeTest {
  @ParameterizedTest
  @CsvSource({
    "-512, 512, 0.01",
    "0, 1, 1",
    "0.3, 0.7, 1",
    "-0.95, 1.05, 0.1",
    "0.01, 2.99, 1",
    "1000, 1001, 0.125",
    "-1073741823, 1073741823, 1",
    "-2147483648, 2147483648, 1",
    "1e9, 5e9, 0.5",
    "-1e308, 1e308, 1e300"
  })
  void aValueNearAnEndGetsTheNearestLegalOne(double min, double max, double step) {
    FloatRange range = FloatRange.of(min, max, step);
    for (double end : new double[] {min, max}) {
      for (int part = -100; part <= 100; part++) {
        double value = end + part * step / 32;
        long code = range.encode(value, "field");
        double error = Math.abs(range.decode(code) - value);

        assertThat(code).isBetween(0L, range.maxCode()).isEqualTo(range.encode(value));
        for (long other : new long[] {Math.max(0, code - 1), Math.min(range.maxCode(), code + 1)}) {
          assertThat(error)
              .as("%s", value)
              .isLessThanOrEqualTo(Math.abs(range.decode(other) - value) + step / 1000);
        }
      }
    }
  }
}
