package dev.foretick.internal.delta;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.foretick.codec.BitReader;
import dev.foretick.codec.BitWriter;
import dev.foretick.codec.WireException;
import dev.foretick.internal.frame.Blob;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Random;
import org.junit.jupiter.api.Test;

class BlobCoderTest {
  private final Random random = new Random(1);

  @Test
  void anyValueArrivesAgainstAnyBaseline() {
    for (int bits = 0; bits < 200; bits++) {
      send(anyBlob(bits), anyBlob(bits));
      send(anyBlob(bits), anyBlob(random.nextInt(200)));
    }
  }

  @Test
  void anUnchangedValueTakesOneBit() {
    assertThat(send(blob(160, 3, 99), blob(160, 3, 99))).isEqualTo(1);
  }

  @Test
  void aSmallChangeTakesOnlyItsPiece() {
    assertThat(send(blob(160, 3, 99), blob(160, 3))).isEqualTo(2 + 10 + 16);
  }

  @Test
  void refusesASizeThatThePacketCannotHold() {
    BitWriter out = new BitWriter();
    Varint.write(out, Integer.MAX_VALUE);

    assertThatThrownBy(() -> BlobCoder.readWhole(Bits.of(out)))
        .isInstanceOf(WireException.class)
        .hasMessageContaining("size is 2147483647");
  }

  /** Checks that a value arrives, and returns its bits. */
  private static int send(Blob value, Blob baseline) {
    BitWriter out = new BitWriter();
    BlobCoder.write(value, baseline, out);
    BitReader in = Bits.of(out);

    assertThat(Blob.same(BlobCoder.read(baseline, in), value)).isTrue();
    assertThat(in.remaining()).isZero();
    return out.bitLength();
  }

  private Blob anyBlob(int bits) {
    return blob(bits, bits == 0 ? new int[0] : random.ints(bits / 8 + 1, 0, bits).toArray());
  }

  private static Blob blob(int bits, int... ones) {
    BitSet set = new BitSet();
    Arrays.stream(ones).forEach(set::set);
    return new Blob(Arrays.copyOf(set.toLongArray(), Blob.wordCount(bits)), bits);
  }
}
