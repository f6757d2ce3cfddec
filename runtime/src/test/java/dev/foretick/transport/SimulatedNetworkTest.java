package dev.foretick.transport;

import static dev.foretick.transport.Conditions.PERFECT;
import static dev.foretick.transport.Traffic.allocatedBy;
import static dev.foretick.transport.Traffic.await;
import static dev.foretick.transport.Traffic.drain;
import static dev.foretick.transport.Traffic.number;
import static dev.foretick.transport.Traffic.send;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SimulatedNetworkTest {
  private static final Conditions AWFUL =
      PERFECT
          .roundTrip(ofMillis(150))
          .jitter(ofMillis(20))
          .loss(0.05)
          .bursts(ofMillis(100), ofSeconds(2))
          .duplication(0.05)
          .reordering(0.05)
          .corruption(0.05)
          .bandwidth(50_000);

  private record Arrival(int number, long millis) {
    long delay() {
      return millis - number;
    }
  }

  private final SimulatedNetwork network = new SimulatedNetwork(1);
  private final SimulatedTransport server = network.open();
  private final SimulatedTransport client = network.open();

  /** Sends datagram n at millisecond n. */
  private static List<Arrival> stream(long seed, Conditions conditions, int count) {
    SimulatedNetwork network = new SimulatedNetwork(seed).conditions(conditions);
    Transport from = network.open();
    Transport to = network.open();
    List<Arrival> arrivals = new ArrayList<>();
    for (int millis = 0; millis < count + 1000; millis++) {
      if (millis < count) {
        send(from, to.localAddress(), millis);
      }
      for (int number : drain(to)) {
        arrivals.add(new Arrival(number, millis));
      }
      network.advance(ofMillis(1));
    }
    return arrivals;
  }

  private static List<Integer> numbers(Conditions conditions, int count) {
    return stream(1, conditions, count).stream().map(Arrival::number).toList();
  }

  @Test
  void perfectConditionsDeliverAtOnceAndInOrder() {
    send(client, server.localAddress(), 1);
    send(client, server.localAddress(), 2);
    assertThat(await(server).sender()).isEqualTo(client.localAddress());
    assertThat(drain(server)).containsExactly(2);
  }

  @Test
  void eachDirectionTakesHalfTheRoundTrip() {
    network.conditions(PERFECT.roundTrip(ofMillis(150)));
    send(client, server.localAddress(), 1);
    send(server, client.localAddress(), 2);
    network.advanceNanos(74_999_999);
    assertThat(drain(server)).isEmpty();
    assertThat(drain(client)).isEmpty();
    network.advanceNanos(1);
    assertThat(drain(server)).containsExactly(1);
    assertThat(drain(client)).containsExactly(2);
    assertThat(client.clock().nanos()).isEqualTo(75_000_000);
  }

  @Test
  void jitterVariesTheDelayButKeepsOrder() {
    List<Arrival> arrivals = stream(1, PERFECT.roundTrip(ofMillis(100)).jitter(ofMillis(20)), 5000);
    assertThat(arrivals).extracting(Arrival::number).hasSize(5000).isSorted();
    LongSummaryStatistics delays = arrivals.stream().mapToLong(Arrival::delay).summaryStatistics();
    assertThat(delays.getMin()).isBetween(50L, 60L);
    assertThat(delays.getMax()).isEqualTo(70);
  }

  @Test
  void aShorterDelayDoesNotReorder() {
    network.conditions(PERFECT.roundTrip(ofMillis(100)));
    send(client, server.localAddress(), 1);
    network.conditions(PERFECT);
    send(client, server.localAddress(), 2);
    network.advance(ofMillis(50));
    assertThat(drain(server)).containsExactly(1, 2);
  }

  @Test
  void losesAndDuplicatesAtTheGivenRates() {
    assertThat(numbers(PERFECT.loss(0.1), 10_000).size()).isBetween(8850, 9150);
    assertThat(numbers(PERFECT.loss(1), 100)).isEmpty();
    assertThat(numbers(PERFECT.duplication(0.1), 10_000)).hasSizeBetween(10_850, 11_150).isSorted();
  }

  @Test
  void reorderingLetsDatagramsPassButLosesNone() {
    List<Integer> numbers = numbers(PERFECT.reordering(0.1), 10_000);
    int overtaken = 0;
    int newest = -1;
    for (int number : numbers) {
      overtaken += number < newest ? 1 : 0;
      newest = Math.max(newest, number);
    }
    assertThat(overtaken).isBetween(850, 1150);
    assertThat(numbers).hasSize(10_000).doesNotHaveDuplicates();
  }

  @Test
  void burstsLoseRunsOfTheGivenLength() {
    List<Integer> numbers = numbers(PERFECT.bursts(ofMillis(50), ofMillis(200)), 200_000);
    long bursts =
        IntStream.range(1, numbers.size())
            .filter(i -> numbers.get(i) - numbers.get(i - 1) > 1)
            .count();
    long lost = 200_000L - numbers.size();
    assertThat(lost).isBetween(34_000L, 46_000L);
    assertThat(lost / bursts).isBetween(43L, 57L);
  }

  @Test
  void corruptionFlipsOneBitOfTheCopy() {
    network.conditions(PERFECT.corruption(1));
    byte[] zeros = new byte[10];
    client.send(server.localAddress(), zeros, 10);
    client.send(server.localAddress(), zeros, 0);
    assertThat(BitSet.valueOf(await(server).data()).cardinality()).isEqualTo(1);
    assertThat(await(server).length()).isZero();
    assertThat(zeros).containsOnly(0);
  }

  @Test
  void tooLittleBandwidthDelaysFirstAndLosesLater() {
    // Twice what fits: 4,000 bytes a second.
    List<Arrival> arrivals = stream(1, PERFECT.bandwidth(2000), 5000);
    assertThat(arrivals.get(0)).isEqualTo(new Arrival(0, 2));
    assertThat(arrivals.get(200)).isEqualTo(new Arrival(200, 402));
    assertThat(arrivals).hasSizeBetween(2620, 2630).allMatch(arrival -> arrival.delay() <= 252);
  }

  @Test
  void eachPairHasItsOwnQueue() {
    network.conditions(PERFECT.bandwidth(4));
    Transport other = network.open();
    send(server, client.localAddress(), 1);
    send(server, other.localAddress(), 2);
    network.advance(ofSeconds(1));
    assertThat(drain(client)).containsExactly(1);
    assertThat(drain(other)).containsExactly(2);
  }

  @Test
  void theSeedDecidesTheRun() {
    assertThat(stream(7, AWFUL, 2000))
        .isEqualTo(stream(7, AWFUL, 2000))
        .isNotEqualTo(stream(8, AWFUL, 2000));
  }

  @Test
  void anEndpointsConditionsApplyBothWaysAndToItAlone() {
    Transport other = network.open();
    client.conditions(PERFECT.loss(1));
    send(client, server.localAddress(), 1);
    send(server, client.localAddress(), 2);
    send(other, server.localAddress(), 3);
    client.conditions(null);
    send(client, server.localAddress(), 4);

    assertThat(drain(client)).isEmpty();
    assertThat(drain(server)).containsExactly(3, 4);
    assertThat(client.datagramsSent()).isEqualTo(2);
    assertThat(client.bytesSent()).isEqualTo(8);
    assertThat(client.bytesReceived()).isZero();
    assertThat(server.datagramsReceived()).isEqualTo(2);
    assertThat(server.bytesReceived()).isEqualTo(8);
  }

  @Test
  void everyEndpointHasItsOwnIp() {
    assertThat(
            IntStream.range(0, 2000)
                .mapToObj(i -> ((InetSocketAddress) network.open().localAddress()).getAddress()))
        .doesNotHaveDuplicates();
  }

  @Test
  void anAddressIsFreeAgainAfterClose() {
    SocketAddress address = server.localAddress();
    assertThatThrownBy(() -> network.bind(address)).hasMessageContaining("in use");
    network.conditions(PERFECT.roundTrip(ofMillis(2)));
    send(client, address, 1);
    server.close();
    assertThat(client.routes).isEmpty();

    Transport restarted = network.bind(address);
    server.close();
    send(server, client.localAddress(), 2);
    send(client, address, 3);
    client.close();
    network.advance(ofMillis(1));
    assertThat(drain(restarted)).containsExactly(1, 3);
    assertThat(server.datagramsSent()).isZero();
  }

  @Test
  void anUnreadInboxIsBounded() {
    for (int i = 0; i < 10_000; i++) {
      send(client, server.localAddress(), i);
    }
    assertThat(drain(server)).hasSize(SimulatedTransport.INBOX_CAPACITY);
  }

  @Test
  void refusesBadArguments() {
    assertThatIllegalArgumentException().isThrownBy(() -> network.advanceNanos(-1));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> client.send(server.localAddress(), new byte[1201], 1201));
  }

  @Test
  void allocatesNothingInSteadyState() {
    // Grows the pool past any peak that the random delays can reach.
    for (int i = 0; i < 100; i++) {
      send(client, server.localAddress(), i);
    }
    assertThat(drain(server)).hasSize(100);
    network.conditions(AWFUL);
    Datagram datagram = new Datagram();
    assertThat(
            allocatedBy(
                () -> {
                  client.send(server.localAddress(), datagram.data(), 100);
                  network.advanceNanos(16_000_000);
                  while (server.receive(datagram)) {
                    server.send(datagram.sender(), datagram.data(), datagram.length());
                  }
                  client.receive(datagram);
                }))
        .isZero();
    assertThat(client.datagramsReceived()).isGreaterThan(5000);
  }
}
