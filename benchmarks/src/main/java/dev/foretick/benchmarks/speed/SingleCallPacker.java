package dev.foretick.benchmarks.speed;

import dev.foretick.codec.Serializer;

/** The simplest use: a new array for each message, and a new object for each array. */
final class SingleCallPacker<T> implements Packer<T> {
  private final Serializer<T> serializer;
  private final byte[][] messages = new byte[Workload.VALUES][];

  SingleCallPacker(Serializer<T> serializer) {
    this.serializer = serializer;
  }

  @Override
  public int pack(T[] values, int from, int to) {
    int length = 0;
    for (int i = from; i < to; i++) {
      messages[i] = serializer.toBytes(values[i]);
      length += messages[i].length;
    }
    return length;
  }

  @Override
  public void unpack(int length, T[] into, int from, int to) {
    for (int i = from; i < to; i++) {
      into[i] = serializer.fromBytes(messages[i]);
    }
  }
}
