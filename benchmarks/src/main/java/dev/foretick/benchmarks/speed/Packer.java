package dev.foretick.benchmarks.speed;

import dev.foretick.transport.Transport;

/** One library's way to put a run of messages into a datagram and to take them out again. */
interface Packer<T> {
  /** Room past a datagram's end, for a packer that moves whole words. */
  int SLACK = 64;

  /** Writes {@code values[from]} up to {@code values[to]}, and returns the number of bytes. */
  int pack(T[] values, int from, int to);

  /** Reads what was last packed, into the objects that are there if the library can. */
  void unpack(int length, T[] into, int from, int to);

  static byte[] newDatagram() {
    return new byte[Transport.MAX_DATAGRAM + SLACK];
  }
}
