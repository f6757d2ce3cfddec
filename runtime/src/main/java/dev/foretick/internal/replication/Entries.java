package dev.foretick.internal.replication;

import dev.foretick.codec.BitWriter;
import dev.foretick.internal.delta.Varint;
import dev.foretick.internal.protocol.Snapshot;
import java.util.Arrays;

/**
 * The entries of the snapshot being written for one client, by slot.
 *
 * <p>An entry is a long. Nearly all are <i>short</i> ones among the {@link UsualEntries}, ready to
 * send: the low byte has their length, the next long their first 64 bits, and the other bytes the
 * rest. Any other entry has no length, but a form and one of the {@link Encodings}.
 */
final class Entries {
  static final long NONE = 0;

  /** The form of an entry whose baselines are the snapshot's usual ones. */
  static final int USUAL = 1 << Snapshot.FORM_BITS;

  /** The largest body of a short entry, which starts with a set bit. */
  static final int MAX_SHORT_BITS = 2 * Long.SIZE - Byte.SIZE - 1;

  private final Encodings encodings;
  private final UsualEntries usual;
  private Roster roster = new Roster();
  private int slotCount;

  /** By slot, for replicas that are not steady. Otherwise all are {@link #NONE}. */
  private long[] unsteady = {};

  /** Short entries that follow one another, joined. */
  private long[] run = {};

  private int runBits;

  Entries(Encodings encodings, UsualEntries usual) {
    this.encodings = encodings;
    this.usual = usual;
  }

  static long of(int encoding, int form) {
    return (long) encoding << Integer.SIZE | (long) form << Byte.SIZE;
  }

  static void setShort(BitWriter body, long[] entries, int at) {
    long rest = body.word(1) << 1 | body.word(0) >>> (Long.SIZE - 1);
    entries[at] = rest << Byte.SIZE | (body.bitLength() + 1);
    entries[at + 1] = body.word(0) << 1 | 1;
  }

  static boolean isShort(long entry) {
    return length(entry) != 0;
  }

  private static int length(long entry) {
    return (int) entry & 0xFF;
  }

  static int encoding(long entry) {
    return (int) (entry >>> Integer.SIZE);
  }

  private static int form(long entry) {
    return isShort(entry) ? USUAL : (int) entry >>> Byte.SIZE;
  }

  /** Starts with the usual entries of a roster's steady replicas, and no other. */
  void begin(Roster newRoster, int slots) {
    roster = newRoster;
    slotCount = slots;
    if (slots > unsteady.length) {
      unsteady = new long[2 * slots];
      run = new long[2 * unsteady.length + 2];
    }
    Arrays.fill(unsteady, 0, slots, NONE);
  }

  void set(int slot, long entry) {
    unsteady[slot] = entry;
  }

  long get(int slot) {
    return roster.tracks[slot] >= 0 ? usual.entries[2 * roster.tracks[slot]] : unsteady[slot];
  }

  int bodyBits(int slot) {
    long entry = get(slot);
    return isShort(entry) ? length(entry) - 1 : encodings.bits(encoding(entry));
  }

  /** Writes the entries, and returns how many there are. */
  int write(BitWriter out) {
    int written = 0;
    int nextSlot = 0;
    for (int slot = 0; slot < slotCount; slot = Math.max(slot + 1, nextSlot)) {
      long entry = get(slot);
      if (entry == NONE) {
        continue;
      }
      if (slot != nextSlot) {
        out.writeBits(0b10, 2);
        Varint.write(out, slot - nextSlot - 1);
      }
      if (isShort(entry)) {
        nextSlot = joinShort(slot);
        out.writeWords(run, 0, runBits);
      } else {
        writeEncoding(encoding(entry), form(entry), out);
        nextSlot = slot + 1;
      }
      written += nextSlot - slot;
    }
    out.writeBits(Snapshot.END << 2, 2 + Snapshot.FORM_BITS);
    return written;
  }

  /** Joins the short entries from a slot on in {@link #run}, and returns the slot after them. */
  private int joinShort(int first) {
    int[] tracks = roster.tracks;
    long[] entries = usual.entries;
    long[] words = run;
    words[0] = 0;
    int bits = 0;
    int slot = first;
    for (; slot < slotCount && tracks[slot] >= 0 && isShort(entries[2 * tracks[slot]]); slot++) {
      long entry = entries[2 * tracks[slot]];
      long low = entries[2 * tracks[slot] + 1];
      long high = entry >>> Byte.SIZE;
      // Three words are stored whatever the length, which beats a branch that depends on it.
      words[(bits >>> 6) + 2] = high >>> 1 >>> ~bits;
      words[(bits >>> 6) + 1] = high << bits | low >>> 1 >>> ~bits;
      words[bits >>> 6] |= low << bits;
      bits += length(entry);
    }
    runBits = bits;
    return slot;
  }

  private void writeEncoding(int encoding, int form, BitWriter out) {
    if (form == USUAL) {
      out.writeBoolean(true);
    } else {
      out.writeBits(form << 2, 2 + Snapshot.FORM_BITS);
    }
    if (form == Snapshot.AGED) {
      Varint.write(out, Encodings.age(encodings.key(encoding)));
      Varint.write(out, Encodings.gap(encodings.key(encoding)));
    } else if (form == Snapshot.EARLY) {
      Varint.write(out, encodings.bits(encoding));
    }
    encodings.writeTo(encoding, out);
  }

  /** Allows for a skip, whose length depends on what else is chosen. */
  int largestSize(int slot) {
    int bits = bodyBits(slot);
    int header =
        switch (form(get(slot))) {
          case USUAL -> 1;
          case Snapshot.AGED -> 4 + 2 * Varint.size(Snapshot.HISTORY);
          case Snapshot.EARLY -> 4 + Varint.size(bits);
          default -> 4;
        };
    return 2 + Varint.size(slot) + header + bits;
  }
}
