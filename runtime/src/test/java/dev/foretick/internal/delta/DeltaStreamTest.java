package dev.foretick.internal.delta;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.foretick.codec.BitWriter;
import dev.foretick.codec.DeltaReceiver;
import dev.foretick.codec.DeltaSender;
import dev.foretick.codec.WireException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@link DeltaSender} and {@link DeltaReceiver}, over networks good and bad. */
class DeltaStreamTest {
  private static final Lanes LANES = new Lanes(1, 100, 4095, 1 << 24, -1, -1);

  private record Delivery(int time, Runnable action) {}

  private final Random random = new Random(1);
  private final DeltaSender<int[]> sender = DeltaSender.unreliable(LANES);
  private final DeltaReceiver<int[]> receiver = new DeltaReceiver<>(LANES);

  private static int[] valueAt(int tick) {
    return new int[] {tick / 50 % 2, 100 - tick / 30 % 101, 29 * tick & 4095, 40 * tick, -tick, 7};
  }

  @ParameterizedTest(name = "loss {0}, delays of up to {1} messages")
  @CsvSource({"0, 1", "0.1, 6", "0.5, 20", "0.9, 6", "0.2, 150"})
  void whatArrivesIsExactAndNeverGoesBack(double loss, int maxDelay) {
    PriorityQueue<Delivery> network = new PriorityQueue<>(Comparator.comparingInt(Delivery::time));
    List<Integer> read = new ArrayList<>();
    List<Integer> newestOnArrival = new ArrayList<>(List.of(-1));
    for (int now = 0; now < 5000; now++) {
      int tick = now;
      byte[] message = sender.toBytes(valueAt(tick));
      int acknowledgement = receiver.acknowledgement();
      Runnable arrive =
          () -> {
            if (tick > newestOnArrival.get(newestOnArrival.size() - 1)) {
              newestOnArrival.add(tick);
            }
            int[] value = receiver.fromBytes(message);
            if (value != null) {
              assertThat(value).isEqualTo(valueAt(tick));
              read.add(tick);
            }
          };
      for (Runnable action : List.of(arrive, () -> sender.acknowledge(acknowledgement))) {
        int copies = random.nextDouble() < loss ? 0 : 1 + random.nextInt(2);
        random.ints(copies, 0, maxDelay).forEach(d -> network.add(new Delivery(tick + d, action)));
      }
      while (!network.isEmpty() && network.peek().time() <= now) {
        network.remove().action().run();
      }
    }
    assertThat(read)
        .hasSizeGreaterThan(300)
        .isEqualTo(newestOnArrival.subList(1, newestOnArrival.size()));
  }

  @Test
  void acknowledgementsShrinkTheMessages() {
    int whole = exchange(0).length;
    exchange(1);

    assertThat(exchange(2).length).isLessThan(whole / 2);
  }

  @Test
  void aReliableTransportNeedsNoAcknowledgements() {
    DeltaSender<int[]> reliable = DeltaSender.reliable(LANES);
    int bytes = 0;
    for (int tick = 0; tick < 200; tick++) {
      byte[] message = reliable.toBytes(valueAt(tick));
      assertThat(receiver.fromBytes(message)).isEqualTo(valueAt(tick));
      bytes += message.length;
    }
    assertThat(bytes / 200).isLessThan(sender.toBytes(valueAt(0)).length / 2);
  }

  @Test
  void recoversFromAnOutageLongerThanItsNumbersCount() {
    exchange(0);
    for (int tick = 1; tick < 70_000; tick++) {
      sender.toBytes(valueAt(tick));
    }
    exchange(70_000);
    exchange(70_001);
  }

  @Test
  void ignoresAMessageFromBeforeItsNumbersWrapped() {
    exchange(0);
    byte[] old = exchange(1);
    for (int tick = 2; tick < 70_000; tick++) {
      exchange(tick);
      if (tick % 1000 == 0) {
        assertThat(receiver.fromBytes(old)).isNull();
      }
    }
  }

  @Test
  void ignoresAnAcknowledgementOfWhatWasNeverSent() {
    exchange(0);
    sender.acknowledge(5);
    sender.acknowledge(-1);
    exchange(1);
  }

  @Test
  void aTruncatedMessageLeavesTheReceiverAsItWas() {
    exchange(0);
    byte[] message = sender.toBytes(valueAt(1));

    assertThatThrownBy(() -> receiver.fromBytes(Arrays.copyOf(message, message.length - 1)))
        .isInstanceOf(WireException.class);
    assertThat(receiver.fromBytes(message)).isEqualTo(valueAt(1));
  }

  @Test
  void anIllegalValueIsRefusedAndWritesNothing() {
    exchange(0);
    BitWriter out = new BitWriter();

    assertThatThrownBy(() -> sender.write(new int[] {0, 101, 0, 0, 0, 0}, out))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("lane1 is 101");
    assertThat(out.bitLength()).isZero();
    exchange(1);
  }

  @Test
  void aSingleDeltaArrivesAgainstAnyBaseline() {
    for (int round = 0; round < 500; round++) {
      int[] baseline = valueAt(random.nextInt(400_000));
      int[] value = valueAt(random.nextInt(400_000));
      BitWriter out = new BitWriter();
      LANES.writeDelta(baseline, value, out);

      assertThat(LANES.readDelta(baseline, Bits.of(out))).isEqualTo(value);
    }
  }

  /** Sends a value, checks that it arrives, and acknowledges it. */
  private byte[] exchange(int tick) {
    byte[] message = sender.toBytes(valueAt(tick));
    assertThat(receiver.fromBytes(message)).isEqualTo(valueAt(tick));
    sender.acknowledge(receiver.acknowledgement());
    return message;
  }
}
