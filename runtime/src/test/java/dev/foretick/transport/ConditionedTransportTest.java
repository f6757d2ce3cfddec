package dev.foretick.transport;

import static dev.foretick.transport.Conditions.PERFECT;
import static dev.foretick.transport.Traffic.allocatedBy;
import static dev.foretick.transport.Traffic.await;
import static dev.foretick.transport.Traffic.drain;
import static dev.foretick.transport.Traffic.number;
import static dev.foretick.transport.Traffic.send;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import org.junit.jupiter.api.Test;

class ConditionedTransportTest {
  private final SimulatedNetwork network = new SimulatedNetwork(1);
  private final SimulatedTransport server = network.open();
  private final SimulatedTransport inner = network.open();
  private final ConditionedTransport client =
      ConditionedTransport.over(inner, PERFECT.roundTrip(ofMillis(100)), 1);

  @Test
  void delaysBothDirections() {
    send(client, server.localAddress(), 1);
    send(server, client.localAddress(), 2);
    assertThat(drain(client)).isEmpty();
    network.advance(ofMillis(49));
    assertThat(drain(client)).isEmpty();
    assertThat(drain(server)).isEmpty();
    network.advance(ofMillis(1));
    assertThat(await(client).sender()).isEqualTo(server.localAddress());
    assertThat(drain(server)).containsExactly(1);
  }

  @Test
  void conditionsChangeWhileRunning() {
    client.conditions(PERFECT.loss(1));
    send(client, server.localAddress(), 1);
    client.conditions(PERFECT);
    send(client, server.localAddress(), 2);
    assertThat(drain(server)).containsExactly(2);
  }

  @Test
  void closeFlushesAndFreesTheAddress() {
    send(client, server.localAddress(), 1);
    send(client, server.localAddress(), 2);
    client.close();
    assertThat(drain(server)).containsExactly(1, 2);
    assertThat(network.bind(inner.localAddress())).isNotSameAs(inner);
  }

  @Test
  void aFloodCostsBoundedWorkAndMemory() {
    for (int i = 0; i < 20; i++) {
      for (int j = 0; j < 2000; j++) {
        send(server, client.localAddress(), j);
      }
      long before = inner.datagramsReceived();
      assertThat(drain(client)).isEmpty();
      assertThat(inner.datagramsReceived() - before)
          .isLessThanOrEqualTo(ConditionedTransport.MAX_READS);
    }
    assertThat(inner.datagramsReceived()).isEqualTo(16_384);
  }

  @Test
  void worksOverUdp() {
    InetSocketAddress anyPort = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
    try (Transport plain = UdpTransport.bind(anyPort);
        Transport slow =
            ConditionedTransport.over(
                UdpTransport.bind(anyPort), PERFECT.roundTrip(ofMillis(10)), 1)) {
      send(slow, plain.localAddress(), 1);
      send(plain, slow.localAddress(), 2);
      assertThat(number(await(slow))).isEqualTo(2);
      assertThat(number(await(plain))).isEqualTo(1);
    }
  }

  @Test
  void allocatesNothingInSteadyState() {
    Datagram datagram = new Datagram();
    assertThat(
            allocatedBy(
                () -> {
                  client.send(server.localAddress(), datagram.data(), 100);
                  server.send(client.localAddress(), datagram.data(), 100);
                  network.advanceNanos(16_000_000);
                  server.receive(datagram);
                  client.receive(datagram);
                }))
        .isZero();
  }
}
