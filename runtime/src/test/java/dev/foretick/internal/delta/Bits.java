package dev.foretick.internal.delta;

import dev.foretick.codec.BitReader;
import dev.foretick.codec.BitWriter;
import java.util.Random;
import java.util.stream.IntStream;

final class Bits {
  private Bits() {}

  /** Returns a reader of exactly what was written, with no padding. */
  static BitReader of(BitWriter out) {
    long[] words = IntStream.rangeClosed(0, out.bitLength() / 64).mapToLong(out::word).toArray();
    BitReader in = new BitReader();
    in.reset(words, out.bitLength());
    return in;
  }

  static BitReader noise(Random random, int maxBytes) {
    byte[] bytes = new byte[random.nextInt(maxBytes + 1)];
    random.nextBytes(bytes);
    BitReader in = new BitReader();
    in.reset(bytes, 0, bytes.length);
    return in;
  }
}
