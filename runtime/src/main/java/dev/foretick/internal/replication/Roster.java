package dev.foretick.internal.replication;

import dev.foretick.internal.frame.Blob;
import java.util.Arrays;

/**
 * What every snapshot and every scan of sight reads of one client's {@link Replica}s, in arrays by
 * slot. Fetching the replica itself from memory would take longer than all the rest.
 *
 * <p>A replica becomes <i>steady</i> at an entry when the client's two newest acknowledged
 * snapshots and all since cover it. It then gets the {@linkplain UsualEntries usual entry}, and
 * needs no bookkeeping.
 */
final class Roster {
  static final int RETIRED = -1;

  /** The track's number, or its complement unless the replica is steady. */
  int[] tracks = new int[16];

  /** The {@linkplain Subject#number subject's number}, or {@link #RETIRED}. */
  int[] subjects = new int[tracks.length];

  /** Unless it is steady, the client is known to have the track as of this snapshot. */
  long[] knownAt = new long[tracks.length];

  /** A bit for each slot whose replica is neither steady nor retired. */
  long[] unsteady = new long[1];

  void open(int slot, Subject subject, Track track, long snapshot) {
    if (slot == tracks.length) {
      tracks = Arrays.copyOf(tracks, 2 * slot);
      subjects = Arrays.copyOf(subjects, 2 * slot);
      knownAt = Arrays.copyOf(knownAt, 2 * slot);
      unsteady = Arrays.copyOf(unsteady, Blob.wordCount(2 * slot));
    }
    tracks[slot] = ~track.number();
    subjects[slot] = subject.number;
    knownAt[slot] = snapshot;
    unsteady[slot >>> 6] |= 1L << slot;
  }

  void retire(int slot) {
    tracks[slot] = RETIRED;
    subjects[slot] = RETIRED;
    unsteady[slot >>> 6] &= ~(1L << slot);
  }

  boolean isRetired(int slot) {
    return subjects[slot] == RETIRED;
  }

  void settle(int slot) {
    tracks[slot] = ~tracks[slot];
    unsteady[slot >>> 6] &= ~(1L << slot);
  }

  /** If the replica was steady, the client is known to have it as of {@code snapshot}. */
  void unsettle(int slot, long snapshot) {
    if (tracks[slot] >= 0) {
      tracks[slot] = ~tracks[slot];
      knownAt[slot] = snapshot;
      unsteady[slot >>> 6] |= 1L << slot;
    }
  }
}
