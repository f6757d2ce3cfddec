package dev.foretick.internal.delta;

import dev.foretick.codec.BitReader;
import dev.foretick.codec.BitWriter;
import dev.foretick.internal.frame.Blob;

/** Writes a variable-size value whole or, if it kept its size, only the pieces that changed. */
final class BlobCoder {
  private static final int PIECE_BITS = 16;

  private BlobCoder() {}

  static void writeWhole(Blob blob, BitWriter out) {
    Varint.write(out, blob.bits());
    blob.writeTo(out);
  }

  static Blob readWhole(BitReader in) {
    int bits = Varint.read(in, in.remaining(), "A value's size");
    long[] words = new long[Blob.wordCount(bits)];
    for (int i = 0; i < words.length; i++) {
      words[i] = in.readBits(Math.min(Long.SIZE, bits - i * Long.SIZE));
    }
    return new Blob(words, bits);
  }

  static void write(Blob blob, Blob baseline, BitWriter out) {
    boolean isChanged = !Blob.same(blob, baseline);
    out.writeBoolean(isChanged);
    if (!isChanged) {
      return;
    }
    out.writeBoolean(blob.bits() == baseline.bits());
    if (blob.bits() != baseline.bits()) {
      writeWhole(blob, out);
      return;
    }
    for (int at = 0; at < blob.bits(); at += PIECE_BITS) {
      long flipped = (blob.word(at >>> 6) ^ baseline.word(at >>> 6)) >>> at & 0xFFFF;
      out.writeBoolean(flipped != 0);
      if (flipped != 0) {
        out.writeBits(flipped, Math.min(PIECE_BITS, blob.bits() - at));
      }
    }
  }

  static Blob read(Blob baseline, BitReader in) {
    if (!in.readBoolean()) {
      return baseline;
    }
    if (!in.readBoolean()) {
      return readWhole(in);
    }
    int bits = baseline.bits();
    long[] words = new long[Blob.wordCount(bits)];
    for (int i = 0; i < words.length; i++) {
      words[i] = baseline.word(i);
    }
    for (int at = 0; at < bits; at += PIECE_BITS) {
      if (in.readBoolean()) {
        words[at >>> 6] ^= in.readBits(Math.min(PIECE_BITS, bits - at)) << at;
      }
    }
    return new Blob(words, bits);
  }
}
