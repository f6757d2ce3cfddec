package dev.foretick.internal.replication;

import dev.foretick.codec.BitWriter;
import dev.foretick.internal.protocol.Snapshot;

/**
 * What a snapshot says of one replica, packed into a long.
 *
 * <p>Nearly all entries are <i>short</i> ones among the {@link UsualEntries}, ready to send: the
 * low byte has their length, the next long their first 64 bits, and the other bytes the rest. Any
 * other entry has no length, but a form and one of the {@link Encodings}.
 */
final class Entry {
  static final long NONE = 0;

  /** The form of an entry whose baselines are the snapshot's usual ones. */
  static final int USUAL = 1 << Snapshot.FORM_BITS;

  /** The largest body of a short entry, which starts with a set bit. */
  static final int MAX_SHORT_BITS = 2 * Long.SIZE - Byte.SIZE - 1;

  private Entry() {}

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

  static int length(long entry) {
    return (int) entry & 0xFF;
  }

  static int encoding(long entry) {
    return (int) (entry >>> Integer.SIZE);
  }

  static int form(long entry) {
    return isShort(entry) ? USUAL : (int) entry >>> Byte.SIZE;
  }
}
