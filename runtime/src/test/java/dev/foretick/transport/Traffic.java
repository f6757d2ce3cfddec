package dev.foretick.transport;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** Sends and receives numbered datagrams in tests. */
public final class Traffic {
  private Traffic() {}

  public static void send(Transport from, SocketAddress to, int number) {
    from.send(to, ByteBuffer.allocate(4).putInt(number).array(), 4);
  }

  /** Returns the numbers that have arrived, in order. */
  public static List<Integer> drain(Transport transport) {
    List<Integer> numbers = new ArrayList<>();
    Datagram datagram = new Datagram();
    while (transport.receive(datagram)) {
      numbers.add(number(datagram));
    }
    return numbers;
  }

  public static int number(Datagram datagram) {
    return ByteBuffer.wrap(datagram.data()).getInt();
  }

  /** Polls until a datagram arrives. It works on an interrupted thread too. */
  public static Datagram await(Transport transport) {
    Datagram datagram = new Datagram();
    long start = System.nanoTime();
    while (!transport.receive(datagram)) {
      if (System.nanoTime() - start > 30_000_000_000L) {
        throw new AssertionError("Nothing arrived at " + transport.localAddress());
      }
      LockSupport.parkNanos(100_000);
    }
    return datagram;
  }

  /** Returns the bytes that one run allocates on average, once warm, rounded down. */
  public static long allocatedBy(Runnable action) {
    int runs = 5000;
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    for (int i = 0; i < runs; i++) {
      action.run();
    }
    long before = threads.getCurrentThreadAllocatedBytes();
    for (int i = 0; i < runs; i++) {
      action.run();
    }
    return (threads.getCurrentThreadAllocatedBytes() - before) / runs;
  }
}
