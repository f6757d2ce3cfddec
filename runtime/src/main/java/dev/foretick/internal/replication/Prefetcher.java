package dev.foretick.internal.replication;

import java.util.List;
import java.util.function.ToIntFunction;

/**
 * Brings objects into the processor's cache shortly before they are worked on.
 *
 * <p>Between two ticks a server's objects drop out of the cache, and fetching them one after
 * another takes longer than the work itself. Java has no instruction to prefetch, but a loop that
 * only reads has about ten fetches under way at once. So classes on the hot path have a {@code
 * prefetch} method that reads what the work will need. It changes nothing, and its result means
 * nothing.
 */
public final class Prefetcher {
  private static final int BATCH = 32;

  @SuppressWarnings("UnusedVariable") // Keeps the JIT from dropping the reads.
  private int sink;

  /** Call in a loop over {@code items}, before working on the one at {@code index}. */
  public <T> void ahead(List<? extends T> items, int index, ToIntFunction<T> prefetch) {
    if (index % BATCH == 0) {
      fetch(items, index, Math.min(items.size(), index + BATCH), prefetch);
    }
  }

  public <T> void fetch(List<? extends T> items, int from, int to, ToIntFunction<T> prefetch) {
    int sum = 0;
    for (int i = from; i < to; i++) {
      sum += prefetch.applyAsInt(items.get(i));
    }
    sink = sum;
  }
}
