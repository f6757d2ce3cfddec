package dev.foretick.benchmarks.server;

import dev.foretick.benchmarks.Median;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * What each measured second of play cost. Every figure is the median of those seconds.
 *
 * @param retainedBytes the heap that the server held at the end, with the game's own objects
 */
record Load(List<Load.Second> seconds, long retainedBytes) {
  /**
   * @param updates the entities in sight, summed over all clients and sends
   */
  record Second(
      long updates, long nanos, long allocated, long sent, long kryoNanos, long kryoWritten) {}

  double median(ToDoubleFunction<Second> figure) {
    return Median.of(seconds.stream().mapToDouble(figure));
  }

  double nanosPerTick() {
    return median(Second::nanos) / Host.TICK_RATE;
  }

  double updatesPerSend() {
    return median(Second::updates) * Host.SEND_INTERVAL / Host.TICK_RATE;
  }

  double perUpdate(ToDoubleFunction<Second> figure) {
    return median(second -> figure.applyAsDouble(second) / (double) second.updates());
  }

  double heapPerUpdate() {
    return (double) retainedBytes / updatesPerSend();
  }

  double ratioVsKryo() {
    return median(second -> (double) second.kryoNanos() / (double) second.nanos());
  }
}
