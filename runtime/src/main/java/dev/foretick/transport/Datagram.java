package dev.foretick.transport;

import java.net.SocketAddress;
import org.jspecify.annotations.Nullable;

/** A reusable holder for one received datagram. Each {@link Transport#receive} overwrites it. */
public final class Datagram {
  private final byte[] data = new byte[Transport.MAX_DATAGRAM];
  private int length;
  private @Nullable SocketAddress sender;

  /** Creates an empty holder. */
  public Datagram() {}

  /** Returns the holder's own array, whose first {@link #length()} bytes are the datagram. */
  public byte[] data() {
    return data;
  }

  /** Returns the datagram's size in bytes. */
  public int length() {
    return length;
  }

  /**
   * Returns the address that the datagram claims to come from.
   *
   * @throws IllegalStateException if nothing has been received into this holder
   */
  public SocketAddress sender() {
    if (sender == null) {
      throw new IllegalStateException("Nothing has been received into this Datagram yet");
    }
    return sender;
  }

  /** Describes the bytes that a transport has just put into {@link #data()}. */
  public void set(SocketAddress sender, int length) {
    checkLength(length);
    this.sender = sender;
    this.length = length;
  }

  static void checkLength(int length) {
    if (length < 0 || length > Transport.MAX_DATAGRAM) {
      throw new IllegalArgumentException(
          "A datagram has 0 to " + Transport.MAX_DATAGRAM + " bytes, not " + length);
    }
  }
}
