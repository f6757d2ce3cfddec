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
    writeLanes(book, book.busyLanes, ring.ints(), at, baseAt, priorAt, ratio, out, tally);
    if (!hasQuietPart(book)) {
      return;
    }
    boolean isQuietChanged = isQuietChanged(book, ring, position, baseline);
    out.writeBoolean(isQuietChanged);
    if (isQuietChanged) {
      writeLanes(book, book.quietLanes, ring.ints(), at, baseAt, priorAt, ratio, out, tally);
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
    readLanes(book, book.busyLanes, ring, prior, ratio, in, into);
    if (hasQuietPart(book) && in.readBoolean()) {
      readLanes(book, book.quietLanes, ring, prior, ratio, in, into);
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
    for (int lane : book.quietLanes) {
      flipped |= ints[at + lane] ^ ints[baseAt + lane];
    }
    for (int lane : book.shape.blobLanes()) {
      flipped |= Blob.same(ring.blob(position, lane), ring.blob(baseline, lane)) ? 0 : 1;
    }
    return flipped != 0;
  }

  /** The server's hottest loop. It has no branch that depends on a value, bar the full word. */
  private static void writeLanes(
      Codebook book,
      int[] lanes,
      int[] ints,
      int at,
      int baseAt,
      int priorAt,
      int ratio,
      BitWriter out,
      long @Nullable [] tally) {
    long word = 0;
    int used = 0;
    int surprise = 0;
    for (int lane : lanes) {
      int unused = 32 - book.shape.width(lane);
      int base = ints[baseAt + lane];
      int moved = ints[at + lane] - base;
      int step = Motion.step(base, ints[priorAt + lane], ratio, unused);
      int choice = book.choices[lane * Motion.CONTEXTS + Motion.context(step, surprise)];
      int residual = Motion.wrap(moved - (step & -(choice & 1)), unused);
      int entry = book.codes[lane].entry(choice >> 1, ResidualCodes.sizeOf(residual));
      int length = ResidualCodes.length(entry);
      if (used + length > Long.SIZE) {
        out.writeBits(word, used);
        word = 0;
        used = 0;
      }
      word |= ResidualCodes.bits(entry, residual) << used;
      used += length;
      surprise = Motion.surprise(Motion.wrap(moved - step, unused));
      count(tally, lane, length);
    }
    out.writeBits(word, used);
  }

  private static void readLanes(
      Codebook book, int[] lanes, FrameRing ring, long prior, int ratio, BitReader in, Slots into) {
    int surprise = 0;
    for (int lane : lanes) {
      int unused = 32 - book.shape.width(lane);
      int base = into.getInt(lane);
      int step = Motion.step(base, ring.get(prior, lane), ratio, unused);
      int choice = book.choices[lane * Motion.CONTEXTS + Motion.context(step, surprise)];
      int moved = book.codes[lane].read(choice >> 1, in) + (step & -(choice & 1));
      into.setInt(lane, book.shape.checked(lane, (base + moved) << unused >>> unused));
      surprise = Motion.surprise(Motion.wrap(moved - step, unused));
    }
  }

  private static void count(long @Nullable [] tally, int lane, int bits) {
    if (tally != null) {
      tally[lane] += bits;
    }
  }
}
