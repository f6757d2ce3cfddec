package dev.foretick.internal.link;

/** A window on an endless stream of bytes, kept in one piece. It holds only what it was given. */
final class ByteQueue {
  private static final int RESTING_CAPACITY = 4096;

  private byte[] bytes = new byte[64];

  /** The stream's position of {@code bytes[0]}. */
  private long origin;

  private long start;
  private long end;

  byte[] bytes() {
    return bytes;
  }

  int offset(long position) {
    return (int) (position - origin);
  }

  long start() {
    return start;
  }

  long end() {
    return end;
  }

  int size() {
    return (int) (end - start);
  }

  /** Lengthens the stream, and returns the offset in {@link #bytes} to fill. */
  int append(int length) {
    if (offset(end) + length > bytes.length) {
      int needed = size() + length;
      // Slack keeps the cost of sliding the window down proportional to what passes through.
      int capacity = needed + needed / 2;
      byte[] target = capacity <= bytes.length ? bytes : new byte[capacity];
      System.arraycopy(bytes, offset(start), target, 0, size());
      bytes = target;
      origin = start;
    }
    end += length;
    return offset(end - length);
  }

  void dropBefore(long position) {
    start = position;
    if (start == end) {
      origin = start;
      if (bytes.length > RESTING_CAPACITY) {
        bytes = new byte[RESTING_CAPACITY];
      }
    }
  }
}
