package dev.foretick.internal.replication;

import dev.foretick.codec.BitWriter;
import dev.foretick.internal.delta.Varint;
import dev.foretick.internal.protocol.Snapshot;
import java.util.Arrays;

/** The entries of the snapshot being written for one client, in the order of their slots. */
final class Entries {
  /** The form of an entry whose baselines are the snapshot's usual ones. */
  static final int USUAL = -1;

  /** The form of an entry that there is no room for. */
  static final int POSTPONED = -2;

  private static final int OVERDUE_RANK = 2;
  private static final int OWN_RANK = 1;
  private static final int INDEX_BITS = 16;
  private static final int RANK_SHIFT = 60;

  private final Encodings encodings;
  private int[] slots = new int[64];
  private int[] bodies = new int[slots.length];
  private int[] forms = new int[slots.length];

  /** The age above bit 8, and the gap. */
  private int[] baselines = new int[slots.length];

  private long[] ranking = new long[slots.length];
  private int count;
  private boolean isAnyTooLarge;

  Entries(Encodings encodings) {
    this.encodings = encodings;
  }

  void clear(int capacity) {
    count = 0;
    isAnyTooLarge = false;
    if (capacity > slots.length) {
      slots = new int[2 * capacity];
      bodies = new int[slots.length];
      forms = new int[slots.length];
      baselines = new int[slots.length];
      ranking = new long[slots.length];
    }
  }

  void add(int slot, int body, int form, int age, int gap) {
    slots[count] = slot;
    bodies[count] = body;
    forms[count] = form;
    baselines[count++] = age << 8 | gap;
  }

  int count() {
    return count;
  }

  int slot(int entry) {
    return slots[entry];
  }

  int body(int entry) {
    return bodies[entry];
  }

  boolean isPostponed(int entry) {
    return forms[entry] == POSTPONED;
  }

  /** Returns whether the entry whose turn it was did not fit beside the packet's mail. */
  boolean isAnyTooLarge() {
    return isAnyTooLarge;
  }

  void write(BitWriter out) {
    int nextSlot = 0;
    for (int i = 0; i < count; i++) {
      if (forms[i] == POSTPONED) {
        continue;
      }
      if (slots[i] != nextSlot) {
        out.writeBits(0b10, 2);
        Varint.write(out, slots[i] - nextSlot - 1);
      }
      nextSlot = slots[i] + 1;
      if (forms[i] == USUAL) {
        encodings.writeAfterOne(bodies[i], out);
      } else {
        writeUnusual(i, out);
      }
    }
    out.writeBits(Snapshot.END << 2, 2 + Snapshot.FORM_BITS);
  }

  private void writeUnusual(int entry, BitWriter out) {
    out.writeBits(forms[entry] << 2, 2 + Snapshot.FORM_BITS);
    if (forms[entry] == Snapshot.AGED) {
      Varint.write(out, baselines[entry] >> 8);
      Varint.write(out, baselines[entry] & 0xFF);
    } else if (forms[entry] == Snapshot.EARLY) {
      Varint.write(out, encodings.bits(bodies[entry]));
    }
    encodings.writeTo(bodies[entry], out);
  }

  /**
   * Postpones entries until the rest take at most {@code budget} bits. The first in rank may take
   * all the {@code room} there is, or a large one would never go.
   */
  void choose(Replica[] replicas, int budget, int room, int overdueAfter) {
    rank(replicas, overdueAfter);
    int used = 0;
    for (int i = count - 1; i >= 0; i--) {
      int entry = (int) ranking[i] & ((1 << INDEX_BITS) - 1);
      int size = largestSize(entry);
      boolean isFirst = i == count - 1;
      if (used + size <= (isFirst ? room : budget)) {
        used += size;
      } else {
        isAnyTooLarge |= isFirst;
        forms[entry] = POSTPONED;
      }
    }
  }

  /** The client's own entities go first, but they cannot keep all others out for good. */
  private void rank(Replica[] replicas, int overdueAfter) {
    int overdue = -1;
    int longestWait = overdueAfter;
    for (int i = 0; i < count; i++) {
      Replica replica = replicas[slots[i]];
      long priority = (replica.waited + 1L) * replica.track.kind.dispatcher().priority();
      ranking[i] =
          (long) (replica.track.isForController ? OWN_RANK : 0) << RANK_SHIFT
              | Math.min(priority, 1L << 40) << INDEX_BITS
              | i;
      if (replica.waited > longestWait) {
        longestWait = replica.waited;
        overdue = i;
      }
    }
    if (overdue >= 0) {
      ranking[overdue] = (long) OVERDUE_RANK << RANK_SHIFT | overdue;
    }
    Arrays.sort(ranking, 0, count);
  }

  /** Allows for a skip, whose length depends on what else is chosen. */
  private int largestSize(int entry) {
    int bits = encodings.bits(bodies[entry]);
    int header =
        switch (forms[entry]) {
          case USUAL -> 1;
          case Snapshot.AGED -> 4 + 2 * Varint.size(Snapshot.HISTORY);
          case Snapshot.EARLY -> 4 + Varint.size(bits);
          default -> 4;
        };
    return 2 + Varint.size(slots[entry]) + header + bits;
  }
}
