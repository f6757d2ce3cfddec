package arena;

import dev.foretick.codec.BitReader;
import dev.foretick.codec.BitWriter;
import dev.foretick.codec.Codec;
import java.time.Instant;

final class InstantCodec implements Codec<Instant> {
  @Override
  public void write(Instant value, BitWriter out) {
    out.writeBits(value.toEpochMilli(), 48);
  }

  @Override
  public Instant read(BitReader in) {
    return Instant.ofEpochMilli(in.readBits(48));
  }
}
