package dev.foretick.transport;

import java.net.SocketAddress;

/** A datagram in transit, ordered by when it arrives. Parcels are reused. */
final class Parcel implements Comparable<Parcel> {
  final byte[] data = new byte[Transport.MAX_DATAGRAM];
  int length;
  SocketAddress from;
  SocketAddress to;
  long arrival;

  /** Keeps parcels that arrive at the same instant in the order of sending. */
  long serial;

  Parcel(SocketAddress from, SocketAddress to) {
    this.from = from;
    this.to = to;
  }

  void copyTo(Datagram into) {
    System.arraycopy(data, 0, into.data(), 0, length);
    into.set(from, length);
  }

  @Override
  public int compareTo(Parcel other) {
    // Subtracts, because a clock's origin is arbitrary and its count may wrap.
    return Long.signum(arrival != other.arrival ? arrival - other.arrival : serial - other.serial);
  }
}
