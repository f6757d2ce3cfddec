package dev.foretick.internal.replication;

/**
 * The entries that clients with the same baselines and codebooks get for their steady replicas.
 * They first say which they want, so that all are written in the order in which frames are stored.
 */
final class UsualEntries {
  /** Two longs for each track, of which only those that were wanted are up to date. */
  long[] entries = {};

  private final Archive archive;
  private final Encodings encodings;

  /** By shelf, a bit for each column. */
  private long[] wanted = {};

  UsualEntries(Archive archive, Encodings encodings) {
    this.archive = archive;
    this.encodings = encodings;
  }

  void want(int[] tracks, int count) {
    if (wanted.length < archive.shelves.length) {
      entries = new long[2 * archive.capacity()];
      wanted = new long[archive.shelves.length];
    }
    long[] columns = wanted;
    for (int slot = 0; slot < count; slot++) {
      int track = tracks[slot];
      // A negative number adds no bit. That is quicker than a branch.
      columns[Math.max(0, track) >>> Shelf.COLUMN_BITS] |= (long) (~track >>> 31) << track;
    }
  }

  void write(Codebooks.Edition edition, int age, int gap) {
    for (int i = 0; i < wanted.length; i++) {
      if (wanted[i] != 0) {
        write(archive.shelves[i], wanted[i], edition, age, gap);
        wanted[i] = 0;
      }
    }
  }

  private void write(Shelf shelf, long columns, Codebooks.Edition edition, int age, int gap) {
    long baseline = archive.snapshot - age;
    for (long left = columns; left != 0; left &= left - 1) {
      int column = Long.numberOfTrailingZeros(left);
      int at = 2 * (shelf.number << Shelf.COLUMN_BITS | column);
      if (shelf.changedAt[column] > baseline) {
        encodings.writeUsual(shelf, column, edition, age, gap, entries, at);
      } else {
        entries[at] = Entry.NONE;
      }
    }
  }
}
