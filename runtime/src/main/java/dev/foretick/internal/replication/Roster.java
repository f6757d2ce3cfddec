package dev.foretick.internal.replication;

import java.util.Arrays;

/**
 * What every snapshot and every scan of sight reads of one client's {@link Replica}s, in arrays by
 * slot. The usual entry is then made without fetching the replica from memory, which would take
 * longer than all the rest.
 */
final class Roster {
  static final long NEVER = Long.MAX_VALUE;

  Subject[] subjects = new Subject[16];
  Track[] tracks = new Track[subjects.length];

  /** The client is known to have the track as of this tick. {@link #NEVER} once it is retired. */
  long[] knownTicks = new long[subjects.length];

  /** Every snapshot from this one on covers the replica, and it waits for nothing. */
  long[] steadyFrom = new long[subjects.length];

  void open(int slot, Subject subject, Track track, long tick) {
    if (slot == subjects.length) {
      subjects = Arrays.copyOf(subjects, 2 * slot);
      tracks = Arrays.copyOf(tracks, 2 * slot);
      knownTicks = Arrays.copyOf(knownTicks, 2 * slot);
      steadyFrom = Arrays.copyOf(steadyFrom, 2 * slot);
    }
    subjects[slot] = subject;
    tracks[slot] = track;
    knownTicks[slot] = tick;
    steadyFrom[slot] = NEVER;
  }

  boolean isRetired(int slot) {
    return knownTicks[slot] == NEVER;
  }
}
