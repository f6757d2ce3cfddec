package dev.foretick.transport;

import java.net.SocketAddress;
import java.util.ArrayDeque;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/** Holds datagrams until they arrive. It allocates only to hold more than it ever has before. */
final class Transit {
  private final PriorityQueue<Parcel> underWay = new PriorityQueue<>();
  private final ArrayDeque<Parcel> spare = new ArrayDeque<>();
  private final int capacity;
  private long serial;

  Transit(int capacity) {
    this.capacity = capacity;
  }

  /** Returns the parcel that now holds a copy of the datagram, or null if there is no room. */
  @Nullable Parcel add(
      SocketAddress from, SocketAddress to, byte[] data, int length, long arrival) {
    if (isFull()) {
      return null;
    }
    Parcel parcel = spare.isEmpty() ? new Parcel(from, to) : spare.pop();
    System.arraycopy(data, 0, parcel.data, 0, length);
    parcel.length = length;
    parcel.from = from;
    parcel.to = to;
    parcel.arrival = arrival;
    parcel.serial = serial++;
    underWay.add(parcel);
    return parcel;
  }

  boolean isFull() {
    return underWay.size() >= capacity;
  }

  /** Takes the first parcel that has arrived by {@code now}. Recycle it after use. */
  @Nullable Parcel takeArrived(long now) {
    Parcel first = underWay.peek();
    return first != null && now - first.arrival >= 0 ? underWay.poll() : null;
  }

  /** Takes the first parcel, however far it still has to go. */
  @Nullable Parcel takeEarly() {
    return underWay.poll();
  }

  void recycle(Parcel parcel) {
    spare.push(parcel);
  }
}
