package dev.foretick.internal.delta;

import dev.foretick.codec.BitReader;
import dev.foretick.codec.BitWriter;
import dev.foretick.internal.frame.Blob;
import dev.foretick.internal.frame.FrameRing;
import dev.foretick.internal.frame.Shape;
import dev.foretick.internal.frame.Slots;
import org.jspecify.annotations.Nullable;

/**
 * Writes wire frames, whole or against two earlier frames of the same ring: the {@code baseline}
 * and the {@code prior} one. With one baseline, pass it twice.
 *
 * <p>A {@code tally}, where given, is added each lane's bits.
 */
public final class DeltaCoder {
  private DeltaCoder() {}

  public static void writeWhole(
      Shape shape, FrameRing ring, long position, BitWriter out, long @Nullable [] tally) {
    for (int lane = 0; lane < shape.laneCount(); lane++) {
      out.writeBits(ring.get(position, lane), shape.width(lane));
      count(tally, lane, shape.width(lane));
    }
    for (int lane : shape.blobLanes()) {
      int start = out.bitLength();
      BlobCoder.writeWhole(ring.blob(position, lane), out);
      count(tally, lane, out.bitLength() - start);
    }
  }

  public static int wholeSize(Shape shape, FrameRing ring, long position) {
    int bits = shape.fixedBits();
    for (int lane : shape.blobLanes()) {
      int size = ring.blob(position, lane).bits();
      bits += Varint.size(size) + size;
    }
    return bits;
  }

  public static void readWhole(Shape shape, BitReader in, Slots into) {
    for (int lane = 0; lane < shape.laneCount(); lane++) {
      into.setInt(lane, shape.checked(lane, (int) in.readBits(shape.width(lane))));
    }
    for (int lane : shape.blobLanes()) {
      into.setBlob(lane, BlobCoder.readWhole(in));
    }
  }

  public static void write(
      Codebook book,
      FrameRing ring,
      long position,
      long baseline,
      long prior,
      int ratio,
      BitWriter out,
      long @Nullable [] tally) {
    int at = ring.offset(position);
    int baseAt = ring.offset(baseline);
    int priorAt = ring.offset(prior);
    writeLanes(book.busyLanes, ring.ints(), at, baseAt, priorAt, ratio, out, tally);
    if (!hasQuietPart(book)) {
      return;
    }
    boolean isQuietChanged = isQuietChanged(book, ring, position, baseline);
    out.writeBoolean(isQuietChanged);
    if (isQuietChanged) {
      writeLanes(book.quietLanes, ring.ints(), at, baseAt, priorAt, ratio, out, tally);
      for (int lane : book.shape.blobLanes()) {
        int start = out.bitLength();
        BlobCoder.write(ring.blob(position, lane), ring.blob(baseline, lane), out);
        count(tally, lane, out.bitLength() - start);
      }
    }
  }

  public static void read(
      Codebook book,
      FrameRing ring,
      long baseline,
      long prior,
      int ratio,
      BitReader in,
      Slots into) {
    ring.copyTo(baseline, into);
    readLanes(book.shape, book.busyLanes, ring, prior, ratio, in, into);
    if (hasQuietPart(book) && in.readBoolean()) {
      readLanes(book.shape, book.quietLanes, ring, prior, ratio, in, into);
      for (int lane : book.shape.blobLanes()) {
        into.setBlob(lane, BlobCoder.read(into.blob(lane), in));
      }
    }
  }

  private static boolean hasQuietPart(Codebook book) {
    return book.quietLanes.length + book.shape.blobLanes().length > 0;
  }

  private static boolean isQuietChanged(
      Codebook book, FrameRing ring, long position, long baseline) {
    int[] ints = ring.ints();
    int at = ring.offset(position);
    int baseAt = ring.offset(baseline);
    int flipped = 0;
    for (LaneCoder coder : book.quietLanes) {
      flipped |= ints[at + coder.lane] ^ ints[baseAt + coder.lane];
    }
    for (int lane : book.shape.blobLanes()) {
      flipped |= Blob.same(ring.blob(position, lane), ring.blob(baseline, lane)) ? 0 : 1;
    }
    return flipped != 0;
  }

  /** The server's hottest loop. It has no branch that depends on a value, bar the full word. */
  private static void writeLanes(
      LaneCoder[] coders,
      int[] ints,
      int at,
      int baseAt,
      int priorAt,
      int ratio,
      BitWriter out,
      long @Nullable [] tally) {
    long word = 0;
    int used = 0;
    for (LaneCoder coder : coders) {
      int lane = coder.lane;
      int base = ints[baseAt + lane];
      int step = Motion.step(base, ints[priorAt + lane], ratio, coder.unusedBits);
      int residual = coder.residual(ints[at + lane] - base, step);
      int entry = coder.entry(residual, step);
      int length = ResidualCodes.length(entry);
      if (used + length > Long.SIZE) {
        out.writeBits(word, used);
        word = 0;
        used = 0;
      }
      word |= ResidualCodes.bits(entry, residual) << used;
      used += length;
      count(tally, lane, length);
    }
    out.writeBits(word, used);
  }

  private static void readLanes(
      Shape shape,
      LaneCoder[] coders,
      FrameRing ring,
      long prior,
      int ratio,
      BitReader in,
      Slots into) {
    for (LaneCoder coder : coders) {
      int base = into.getInt(coder.lane);
      int step = Motion.step(base, ring.get(prior, coder.lane), ratio, coder.unusedBits);
      into.setInt(coder.lane, shape.checked(coder.lane, coder.read(base, step, in)));
    }
  }

  private static void count(long @Nullable [] tally, int lane, int bits) {
    if (tally != null) {
      tally[lane] += bits;
    }
  }
}
