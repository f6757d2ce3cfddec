package dev.foretick.internal.server;

import dev.foretick.Connection;
import dev.foretick.internal.protocol.TickRate;
import java.net.SocketAddress;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A server's connections, and those that have just ended and may not know it yet. */
final class Peers {
  private static final long LINGER_NANOS = 2 * TickRate.NANOS_PER_SECOND;

  private final Map<SocketAddress, Peer> byAddress = new HashMap<>();
  private final ArrayDeque<Peer> lingering = new ArrayDeque<>();
  private List<Peer> connected = Collections.emptyList();
  private List<Connection> connections = Collections.emptyList();

  @Nullable Peer at(SocketAddress address) {
    return byAddress.get(address);
  }

  /** Returns a list that never changes, oldest first. */
  List<Peer> connected() {
    return connected;
  }

  List<Connection> connections() {
    return connections;
  }

  void add(Peer peer) {
    byAddress.put(peer.address(), peer);
    connected = new ArrayList<>(connected);
    connected.add(peer);
    connections = Collections.unmodifiableList(connected);
  }

  void retire(Peer peer) {
    connected = new ArrayList<>(connected);
    connected.remove(peer);
    connections = Collections.unmodifiableList(connected);
    lingering.add(peer);
  }

  void sweep(long now) {
    while (!lingering.isEmpty() && now - lingering.element().endedAt() > LINGER_NANOS) {
      Peer peer = lingering.remove();
      byAddress.remove(peer.address(), peer);
    }
  }
}
