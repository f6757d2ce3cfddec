package dev.foretick.internal.replication;

import dev.foretick.codec.BitWriter;
import dev.foretick.internal.delta.Varint;
import dev.foretick.internal.protocol.Snapshot;
import java.util.Arrays;

/** The {@linkplain Entry entries} of the snapshot being written for one client, by slot. */
final class Entries {
  private final Encodings encodings;
  private final UsualEntries usual;
  private Roster roster = new Roster();
  private int slotCount;

  /** By slot, for replicas that are not steady. Otherwise all are {@link Entry#NONE}. */
  private long[] unsteady = {};

  /** Short entries that follow one another, joined. */
  private long[] run = {};

  private int runBits;

  Entries(Encodings encodings, UsualEntries usual) {
    this.encodings = encodings;
    this.usual = usual;
  }

  /** Starts with the usual entries of a roster's steady replicas, and no other. */
  void begin(Roster newRoster, int slots) {
    roster = newRoster;
    slotCount = slots;
    if (slots > unsteady.length) {
      unsteady = new long[2 * slots];
      run = new long[2 * unsteady.length + 2];
    }
    Arrays.fill(unsteady, 0, slots, Entry.NONE);
  }

  void set(int slot, long entry) {
    unsteady[slot] = entry;
  }

  long get(int slot) {
    return roster.tracks[slot] >= 0 ? usual.entries[2 * roster.tracks[slot]] : unsteady[slot];
  }

  int bodyBits(int slot) {
    long entry = get(slot);
    return Entry.isShort(entry) ? Entry.length(entry) - 1 : encodings.bits(Entry.encoding(entry));
  }

  /** Writes the entries, and returns how many there are. */
  int write(BitWriter out) {
    int written = 0;
    int nextSlot = 0;
    for (int slot = 0; slot < slotCount; slot = Math.max(slot + 1, nextSlot)) {
      long entry = get(slot);
      if (entry == Entry.NONE) {
        continue;
      }
      if (slot != nextSlot) {
        out.writeBits(0b10, 2);
        Varint.write(out, slot - nextSlot - 1);
      }
      if (Entry.isShort(entry)) {
        nextSlot = joinShort(slot);
        out.writeWords(run, 0, runBits);
      } else {
        writeEncoding(Entry.encoding(entry), Entry.form(entry), out);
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
    for (;
        slot < slotCount && tracks[slot] >= 0 && Entry.isShort(entries[2 * tracks[slot]]);
        slot++) {
      long entry = entries[2 * tracks[slot]];
      long low = entries[2 * tracks[slot] + 1];
      long high = entry >>> Byte.SIZE;
      // Three words are stored whatever the length, which beats a branch that depends on it.
      words[(bits >>> 6) + 2] = high >>> 1 >>> ~bits;
      words[(bits >>> 6) + 1] = high << bits | low >>> 1 >>> ~bits;
      words[bits >>> 6] |= low << bits;
      bits += Entry.length(entry);
    }
    runBits = bits;
    return slot;
  }

  private void writeEncoding(int encoding, int form, BitWriter out) {
    if (form == Entry.USUAL) {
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
        switch (Entry.form(get(slot))) {
          case Entry.USUAL -> 1;
          case Snapshot.AGED -> 4 + 2 * Varint.size(Snapshot.HISTORY);
          case Snapshot.EARLY -> 4 + Varint.size(bits);
          default -> 4;
        };
    return 2 + Varint.size(slot) + header + bits;
  }
}
