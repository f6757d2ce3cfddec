package dev.foretick.benchmarks.server;

import dev.foretick.transport.Clock;
import dev.foretick.transport.Datagram;
import dev.foretick.transport.Transport;
import java.net.SocketAddress;
import java.util.Arrays;

/**
 * Keeps the cost of simulating a network out of a timed update, which then pays only for copying
 * each datagram. Call {@link #fetch} before the update and {@link #flush} after it.
 */
final class StagedTransport implements Transport {
  private final Transport network;
  private final Tray arrived = new Tray();
  private final Tray leaving = new Tray();
  private final Datagram passing = new Datagram();

  StagedTransport(Transport network) {
    this.network = network;
  }

  void fetch() {
    while (network.receive(passing)) {
      arrived.add(passing.sender(), passing.data(), passing.length());
    }
  }

  /** Returns the number of bytes that were sent. */
  long flush() {
    long bytes = 0;
    while (leaving.take(passing)) {
      network.send(passing.sender(), passing.data(), passing.length());
      bytes += passing.length();
    }
    return bytes;
  }

  @Override
  public void send(SocketAddress to, byte[] data, int length) {
    leaving.add(to, data, length);
  }

  @Override
  public boolean receive(Datagram into) {
    return arrived.take(into);
  }

  @Override
  public SocketAddress localAddress() {
    return network.localAddress();
  }

  @Override
  public Clock clock() {
    return network.clock();
  }

  @Override
  public void close() {
    network.close();
  }

  /** A queue of datagrams, end to end in one array. */
  private static final class Tray {
    private byte[] bytes = {};
    private SocketAddress[] peers = {};
    private int[] starts = {0};
    private int added;
    private int taken;

    void add(SocketAddress peer, byte[] data, int length) {
      if (added == peers.length) {
        peers = Arrays.copyOf(peers, 2 * added + 1);
        starts = Arrays.copyOf(starts, peers.length + 1);
        bytes = Arrays.copyOf(bytes, peers.length * MAX_DATAGRAM);
      }
      System.arraycopy(data, 0, bytes, starts[added], length);
      peers[added] = peer;
      starts[added + 1] = starts[added] + length;
      added++;
    }

    boolean take(Datagram into) {
      if (taken == added) {
        taken = 0;
        added = 0;
        return false;
      }
      int length = starts[taken + 1] - starts[taken];
      System.arraycopy(bytes, starts[taken], into.data(), 0, length);
      into.set(peers[taken++], length);
      return true;
    }
  }
}
