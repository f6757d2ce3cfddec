package dev.foretick.internal.replication;

import dev.foretick.internal.link.SentPackets;

/** Which of a connection's snapshots have arrived. */
final class Acknowledgements {
  private static final long NONE = -1;

  private final SentPackets packets;
  private final long[] snapshotByPacket = new long[SentPackets.WINDOW];
  private long lastRecorded;
  private long lastSettled;
  private long current;
  private long mask;
  private long newest = NONE;
  private long newestPacket;

  Acknowledgements(SentPackets packets) {
    this.packets = packets;
  }

  /** Notes that the packet just sent was the current snapshot. */
  void recordSent() {
    forgetThrough(packets.newest());
    snapshotByPacket[SentPackets.index(packets.newest())] = current;
  }

  /** Marks the packets since the last snapshot as not being one. */
  private void forgetThrough(long packet) {
    for (lastRecorded = Math.max(lastRecorded, packet - SentPackets.WINDOW);
        lastRecorded < packet; ) {
      snapshotByPacket[SentPackets.index(++lastRecorded)] = NONE;
    }
  }

  void advance(long snapshot) {
    mask = snapshot - current < Long.SIZE ? mask << (snapshot - current) : 0;
    current = snapshot;
    forgetThrough(packets.newest());
    while (lastSettled < packets.newestAcked()) {
      long acked = snapshotByPacket[SentPackets.index(++lastSettled)];
      if (acked != NONE && packets.isAcked(lastSettled)) {
        newest = acked;
        newestPacket = lastSettled;
        mask |= snapshot - acked < Long.SIZE ? 1L << (snapshot - acked) : 0;
      }
    }
  }

  /** Returns a snapshot from which on none that arrives was sent before {@code packet}. */
  long firstSince(long packet) {
    return newestPacket >= packet ? newest : newest + 1;
  }

  int prefetch() {
    return (int) snapshotByPacket[SentPackets.index(lastRecorded)];
  }

  /** Bit i is set if the snapshot i before the current one has arrived. */
  long mask() {
    return mask;
  }

  /** Returns the newest snapshot that has arrived, or a negative number. */
  long newest() {
    return newest;
  }
}
