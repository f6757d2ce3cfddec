package dev.foretick.benchmarks.speed;

import dev.foretick.benchmarks.BenchmarkException;
import dev.foretick.codec.Serializer;
import dev.foretick.transport.Transport;
import java.util.Arrays;
import java.util.SplittableRandom;

/** Varied values that one contender packs into full datagrams and unpacks again. */
final class Workload<T> {
  static final int VALUES = 1024;

  private static final long SEED = 1;

  private final Contender contender;
  private final Serializer<T> serializer;
  private final Packer<T> packer;
  private final T[] values;
  private final T[] decoded;
  private final int perDatagram;

  Workload(Message<T> message, Contender contender) {
    this.contender = contender;
    serializer = message.serializer();
    packer = contender.packer(message);
    values = message.newArray(VALUES);
    decoded = message.newArray(VALUES);
    SplittableRandom random = new SplittableRandom(SEED);
    Arrays.setAll(values, i -> message.random(random));
    Arrays.setAll(decoded, i -> message.random(random));
    int largest = 0;
    for (int i = 0; i < VALUES; i++) {
      largest = Math.max(largest, packer.pack(values, i, i + 1));
    }
    perDatagram = Transport.MAX_DATAGRAM / largest;
  }

  /** Returns the bytes of all datagrams. */
  int roundTrip() {
    int bytes = 0;
    for (int from = 0; from < VALUES; from += perDatagram) {
      int to = Math.min(VALUES, from + perDatagram);
      int length = packer.pack(values, from, to);
      packer.unpack(length, decoded, from, to);
      bytes += length;
    }
    return bytes;
  }

  /** Fails unless the last round trip brought every value back. */
  void verify() {
    for (int i = 0; i < VALUES; i++) {
      if (!Arrays.equals(serializer.toBytes(values[i]), serializer.toBytes(decoded[i]))) {
        throw new BenchmarkException(contender.label + " did not bring back value " + i);
      }
    }
  }
}
