package dev.foretick.internal.link;

import dev.foretick.codec.WireException;

/**
 * What became of the packets that one end sent, which are numbered from 1.
 *
 * <p>A receiver drops any packet that is not its newest, so one that is not acknowledged by the
 * time that a later one is, is lost for good.
 */
public final class SentPackets {
  public static final int WINDOW = 512;

  private static final double LOSS_SMOOTHING = 1.0 / 128;

  private final long[] sendTimes = new long[WINDOW];
  private final boolean[] isAcked = new boolean[WINDOW];
  private long newest;
  private long newestAcked;
  private double loss;
  private double roundTrip;
  private double jitter;

  public static int index(long packet) {
    return (int) packet & (WINDOW - 1);
  }

  long add(long now) {
    newest++;
    sendTimes[index(newest)] = now;
    isAcked[index(newest)] = false;
    return newest;
  }

  public long newest() {
    return newest;
  }

  public long newestAcked() {
    return newestAcked;
  }

  public long sendTime(long packet) {
    return sendTimes[index(packet)];
  }

  public boolean isKept(long packet) {
    return packet > newest - WINDOW;
  }

  public boolean isAcked(long packet) {
    return isKept(packet) && isAcked[index(packet)];
  }

  public boolean isPending(long packet) {
    return packet > newestAcked && isKept(packet);
  }

  /**
   * Takes the peer's newest packet and, in bit i of {@code earlier}, whether it has the one i + 1
   * before. Returns whether that is news.
   */
  boolean acknowledge(long packet, int earlier) {
    if (packet < newestAcked) {
      throw new WireException("A packet was acknowledged that was never sent");
    }
    if (packet == newestAcked) {
      return false;
    }
    for (long p = Math.max(newestAcked + 1, newest - WINDOW + 1); p <= packet; p++) {
      long before = packet - p;
      // Beyond the mask nothing is known: that is resent, but does not count as loss.
      if (before <= Link.EARLIER_BITS) {
        boolean hasArrived = before == 0 || (earlier >>> (before - 1) & 1) != 0;
        isAcked[index(p)] = hasArrived;
        loss += ((hasArrived ? 0 : 1) - loss) * LOSS_SMOOTHING;
      }
    }
    newestAcked = packet;
    return true;
  }

  /** {@code now} is less the time for which the peer held back its acknowledgement. */
  void measureRoundTrip(long now) {
    double sample = (double) Math.max(1, now - sendTimes[index(newestAcked)]);
    if (roundTrip == 0) {
      roundTrip = sample;
    }
    jitter += (Math.abs(sample - roundTrip) - jitter) / 16;
    roundTrip += (sample - roundTrip) / 16;
  }

  double loss() {
    return loss;
  }

  /** In nanoseconds; 0 until the first acknowledgement. */
  double roundTrip() {
    return roundTrip;
  }

  double jitter() {
    return jitter;
  }

  /** For the {@code Prefetcher}. */
  int prefetch() {
    return (int) sendTime(newestAcked + 1) + (isAcked[index(newestAcked + 1)] ? 1 : 0);
  }
}
