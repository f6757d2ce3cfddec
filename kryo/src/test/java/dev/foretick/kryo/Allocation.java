package dev.foretick.kryo;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

final class Allocation {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  private Allocation() {}

  /** Returns the bytes that a second run allocates, since the first also loads classes. */
  static long of(Runnable action) {
    action.run();
    long before = THREADS.getCurrentThreadAllocatedBytes();
    action.run();
    return THREADS.getCurrentThreadAllocatedBytes() - before;
  }
}
