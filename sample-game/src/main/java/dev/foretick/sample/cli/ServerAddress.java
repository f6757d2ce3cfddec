package dev.foretick.sample.cli;

import dev.foretick.transport.Transport;
import dev.foretick.transport.UdpTransport;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URISyntaxException;

/** Reads {@code HOST}, {@code HOST:PORT} or {@code [IPv6]:PORT}. */
final class ServerAddress {
  static final int DEFAULT_PORT = 7777;

  private ServerAddress() {}

  static InetSocketAddress parse(String text) {
    URI uri;
    try {
      uri = new URI(null, text, null, null, null).parseServerAuthority();
    } catch (URISyntaxException e) {
      throw new Failure("'" + text + "' is not an address: write HOST or HOST:PORT");
    }
    int port = uri.getPort() == -1 ? DEFAULT_PORT : uri.getPort();
    Failure.checkRange("The port", port, 1, 65_535);
    InetSocketAddress address = new InetSocketAddress(uri.getHost(), port);
    if (address.isUnresolved()) {
      throw new Failure("Unknown host: " + uri.getHost());
    }
    return address;
  }

  /** Opens a client's socket, which for a server on this machine stays on loopback. */
  static Transport socketFor(InetSocketAddress server) {
    return server.getAddress().isLoopbackAddress()
        ? UdpTransport.bind(new InetSocketAddress(server.getAddress(), 0))
        : UdpTransport.open();
  }
}
