package dev.foretick.benchmarks.trace;

import dev.foretick.benchmarks.BenchmarkException;
import java.util.ArrayList;
import java.util.List;

/** A recorded game: a row of numbers for every entity in every tick. */
public final class Trace {
  private final int entities;
  private final List<double[]> rows;

  /** Takes the rows by tick, then by entity. */
  public Trace(int entities, List<double[]> rows) {
    this.entities = entities;
    this.rows = rows;
  }

  public int entities() {
    return entities;
  }

  public int ticks() {
    return rows.size() / entities;
  }

  public double[] row(int tick, int entity) {
    return rows.get(tick * entities + entity);
  }

  /**
   * Cuts the game in time into as many equal slices as make {@code minEntities} when they play at
   * once. The few ticks left over at the end are dropped.
   */
  public Trace sliced(int minEntities) {
    int slices = (minEntities + entities - 1) / entities;
    int length = ticks() / slices;
    if (length == 0) {
      throw new BenchmarkException(
          "%d slices need a tick each, and the trace has %d; pass --no-slicing"
              .formatted(slices, ticks()));
    }
    List<double[]> sliced = new ArrayList<>();
    for (int tick = 0; tick < length; tick++) {
      for (int slice = 0; slice < slices; slice++) {
        int first = (slice * length + tick) * entities;
        sliced.addAll(rows.subList(first, first + entities));
      }
    }
    return new Trace(slices * entities, sliced);
  }
}
