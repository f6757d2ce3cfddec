package dev.foretick.internal.server;

import java.util.Arrays;

/**
 * Points sorted by square cell. Cells are hashed into buckets, so the world needs no bounds, and
 * the whole is rebuilt at each use, which is cheaper than following every move.
 */
final class Grid {
  private final double cellSize;
  private int count;
  private int mask;
  private int[] bucketStarts = new int[2];
  private double[] added = new double[0];
  private int[] addedItems = new int[0];
  private int[] addedBuckets = new int[0];
  private double[] points = new double[0];
  private int[] items = new int[0];
  private int[] selected = new int[0];

  Grid(double cellSize) {
    this.cellSize = cellSize;
  }

  void clear(int capacity) {
    count = 0;
    if (capacity > items.length) {
      int size = Integer.highestOneBit(capacity) * 2;
      added = new double[2 * size];
      points = new double[2 * size];
      addedItems = new int[size];
      addedBuckets = new int[size];
      items = new int[size];
      selected = new int[size];
      bucketStarts = new int[size + 1];
      mask = size - 1;
    }
    Arrays.fill(bucketStarts, 0);
  }

  void add(int item, double x, double y) {
    added[2 * count] = x;
    added[2 * count + 1] = y;
    addedItems[count] = item;
    addedBuckets[count] = bucket(cell(x), cell(y));
    bucketStarts[addedBuckets[count++]]++;
  }

  /** Makes what was added ready for queries. */
  void sort() {
    for (int bucket = 1; bucket < bucketStarts.length; bucket++) {
      bucketStarts[bucket] += bucketStarts[bucket - 1];
    }
    for (int i = count - 1; i >= 0; i--) {
      int at = --bucketStarts[addedBuckets[i]];
      points[2 * at] = added[2 * i];
      points[2 * at + 1] = added[2 * i + 1];
      items[at] = addedItems[i];
    }
  }

  int cell(double coordinate) {
    return (int) Math.floor(coordinate / cellSize);
  }

  int bucket(int column, int row) {
    return (column * 0x9E37_79B1 + row * 0x85EB_CA77) >>> 11 & mask;
  }

  /** Finds a bucket's points within a squared distance, and returns how many there are. */
  int select(int bucket, double x, double y, double limit) {
    int found = 0;
    for (int i = bucketStarts[bucket], end = bucketStarts[bucket + 1]; i < end; i++) {
      // A branch here would be mispredicted at every other point.
      selected[found] = i;
      found += squaredDistance(i, x, y) <= limit ? 1 : 0;
    }
    return found;
  }

  int selected(int place) {
    return selected[place];
  }

  int item(int index) {
    return items[index];
  }

  double squaredDistance(int index, double x, double y) {
    double dx = points[2 * index] - x;
    double dy = points[2 * index + 1] - y;
    return dx * dx + dy * dy;
  }
}
