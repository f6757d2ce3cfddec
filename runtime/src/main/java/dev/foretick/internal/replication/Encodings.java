package dev.foretick.internal.replication;

import dev.foretick.codec.BitWriter;
import dev.foretick.internal.command.InputLog;
import dev.foretick.internal.delta.Codebook;
import dev.foretick.internal.delta.DeltaCoder;
import dev.foretick.internal.delta.Motion;
import dev.foretick.internal.delta.Varint;
import dev.foretick.internal.frame.Blob;
import dev.foretick.internal.frame.FrameRing;
import dev.foretick.internal.link.Link;
import dev.foretick.internal.link.Wire;
import dev.foretick.internal.protocol.Snapshot;
import dev.foretick.internal.protocol.TickRate;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The bodies of one snapshot's entries, each written once and copied into the packet of every
 * client that needs it.
 *
 * <p>An encoding is named by its index in one array: its key, its size and link, then its words.
 */
final class Encodings {
  /** The largest body, which leaves a datagram room for its headers. */
  private static final int MAX_BITS = Wire.CAPACITY - Link.HEADER_BITS - 128;

  private static final int NONE = -1;
  private static final int HEADER_WORDS = 2;

  private final TickRate pace;
  private final Codebooks codebooks;
  private final BitWriter scratch = new BitWriter();
  private long[] arena = new long[1024];
  private int used;
  private long tick;

  Encodings(TickRate pace, Codebooks codebooks) {
    this.pace = pace;
    this.codebooks = codebooks;
  }

  void advance(long newTick) {
    tick = newTick;
    used = 0;
  }

  /** Returns the track's newest frame against the baselines named, or whole if the age is 0. */
  int of(Track track, Codebooks.Edition edition, int age, int gap) {
    long key = (long) edition.number() << 16 | age << 8 | gap;
    int first = track.encodedAt == tick ? track.firstEncoding : NONE;
    for (int at = first; at != NONE; at = (int) (arena[at + 1] >> 32)) {
      if (arena[at] == key) {
        return at;
      }
    }
    return add(track, edition, age, gap, key, first);
  }

  /** Apart from {@link #of}, so that the compiler inlines the look-up. */
  private int add(Track track, Codebooks.Edition edition, int age, int gap, long key, int first) {
    boolean isWhole = encode(track, edition, age, gap, null);
    int words = Blob.wordCount(scratch.bitLength());
    // One word to spare, so that even an empty body has a first word.
    if (used + HEADER_WORDS + words >= arena.length) {
      arena = Arrays.copyOf(arena, 2 * (used + HEADER_WORDS + words));
    }
    int at = used;
    used += HEADER_WORDS + words;
    arena[at] = key;
    arena[at + 1] = (long) first << 32 | (long) scratch.bitLength() << 1 | (isWhole ? 1 : 0);
    for (int i = 0; i < words; i++) {
      arena[at + HEADER_WORDS + i] = scratch.word(i);
    }
    track.encodedAt = tick;
    track.firstEncoding = at;
    return at;
  }

  int bits(int encoding) {
    return (int) arena[encoding + 1] >>> 1;
  }

  /** A frame goes whole even with a baseline, if that is smaller. */
  boolean isWhole(int encoding) {
    return (arena[encoding + 1] & 1) != 0;
  }

  void writeTo(int encoding, BitWriter out) {
    out.writeWords(arena, encoding + HEADER_WORDS, bits(encoding));
  }

  /** Writes a set bit and then the body, which is how nearly every entry goes. */
  void writeAfterOne(int encoding, BitWriter out) {
    int bits = bits(encoding);
    if (bits < Long.SIZE) {
      out.writeBits(arena[encoding + HEADER_WORDS] << 1 | 1, bits + 1);
    } else {
      out.writeBoolean(true);
      writeTo(encoding, out);
    }
  }

  /** Adds each lane's share of an encoding to {@code tally}. */
  void tally(Track track, Codebooks.Edition edition, int encoding, long[] tally) {
    int key = isWhole(encoding) ? 0 : (int) arena[encoding];
    encode(track, edition, key >> 8 & 0xFF, key & 0xFF, tally);
  }

  private boolean encode(
      Track track, Codebooks.Edition edition, int age, int gap, long @Nullable [] tally) {
    scratch.reset();
    if (track.isKeyframed) {
      Varint.write(scratch, (int) Math.min(Integer.MAX_VALUE, tick - track.changedAt));
    }
    Codebook book = edition.books()[track.shapeId()];
    FrameRing ring = track.ring;
    int start = scratch.bitLength();
    boolean isWhole = age == 0 || !track.kind.isDeltaCompressed(track.isForController);
    if (!isWhole) {
      long baseline = frameBefore(ring, age);
      boolean isMoving = gap > 0 && !track.isKeyframed;
      long prior = isMoving ? frameBefore(ring, age + gap) : baseline;
      int ratio = Motion.ratio(age, gap);
      DeltaCoder.write(book, ring, ring.newest(), baseline, prior, ratio, scratch, tally);
      if (tally == null) {
        codebooks.observe(track, baseline, prior, ratio);
      }
      int deltaBits = scratch.bitLength() - start - (Snapshot.FORM_BITS + 1);
      isWhole = deltaBits > DeltaCoder.wholeSize(book.shape(), ring, ring.newest());
    }
    if (isWhole) {
      scratch.truncate(start);
      DeltaCoder.writeWhole(book.shape(), ring, ring.newest(), scratch, tally);
    }
    if (track.inputs != null) {
      writeInputs(track.inputs, age == 0 ? pace.maxCommandAge() : age * pace.sendInterval());
    }
    return isWhole;
  }

  /** What moves has a frame for every snapshot. */
  private long frameBefore(FrameRing ring, int snapshots) {
    return ring.find(tick - (long) snapshots * pace.sendInterval(), ring.newest() - snapshots);
  }

  /** The oldest inputs give way if the frame leaves no room for them all. */
  private void writeInputs(InputLog inputs, int ticks) {
    int start = scratch.bitLength();
    inputs.write(tick, ticks, scratch);
    for (int span = ticks; scratch.bitLength() > MAX_BITS && span > 0; ) {
      span /= 2;
      scratch.truncate(start);
      inputs.write(tick, span, scratch);
    }
  }
}
