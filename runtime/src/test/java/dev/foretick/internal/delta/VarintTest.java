package dev.foretick.internal.delta;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.foretick.codec.BitWriter;
import dev.foretick.codec.WireException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VarintTest {
  @ParameterizedTest
  @CsvSource({"0, 1", "1, 3", "2, 3", "3, 5", "6, 5", "7, 7", "2147483646, 61", "2147483647, 63"})
  void smallValuesTakeFewBits(int value, int bits) {
    BitWriter out = new BitWriter();
    Varint.write(out, value);

    assertThat(out.bitLength()).isEqualTo(bits).isEqualTo(Varint.size(value));
    assertThat(Varint.read(Bits.of(out), value, "A count")).isEqualTo(value);
  }

  @Test
  void refusesAValueAboveTheLimit() {
    BitWriter out = new BitWriter();
    Varint.write(out, 65);

    assertThatThrownBy(() -> Varint.read(Bits.of(out), 64, "A count"))
        .isInstanceOf(WireException.class)
        .hasMessage("A count is 65, above the limit of 64");
  }

  @Test
  void refusesARunOfZeros() {
    BitWriter out = new BitWriter();
    out.writeBytes(new byte[16], 0, 16);

    assertThatThrownBy(() -> Varint.read(Bits.of(out), Integer.MAX_VALUE, "A count"))
        .isInstanceOf(WireException.class);
  }
}
