package dev.foretick.it.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.foretick.GameClient;
import dev.foretick.GameServer;
import dev.foretick.codec.BitWriter;
import dev.foretick.codec.DeltaCompressor;
import dev.foretick.codec.DeltaReceiver;
import dev.foretick.codec.DeltaSender;
import dev.foretick.codec.Serializer;
import dev.foretick.transport.SimulatedNetwork;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** What holds for a state that is made of one engine's math types. */
abstract class EngineTypesContract<S> {
  static final int NUMBER_BITS = 15;
  static final int ROTATION_BITS = 2 + 3 * 12;
  static final int CHANNEL_BITS = 7;

  private final Supplier<S> factory;
  private final DeltaCompressor<S> compressor;
  private final Serializer<S> serializer;

  EngineTypesContract(Supplier<S> factory, DeltaCompressor<S> compressor) {
    this.factory = factory;
    this.compressor = compressor;
    this.serializer = compressor.serializer();
  }

  abstract int expectedBits();

  /** Sets every field from a distance along x and a turn about z, in radians. */
  abstract void place(S ship, float x, float turn);

  abstract void assertAt(S ship, float x, float turn);

  abstract float x(S ship);

  abstract float turn(S ship);

  abstract List<Object> parts(S ship);

  @Test
  void sendsOnlyTheNumbersThatMatter() {
    BitWriter out = new BitWriter();

    serializer.write(shipAt(1, 1), out);

    assertThat(out.bitLength()).isEqualTo(expectedBits());
  }

  @Test
  void roundTrips() {
    assertAt(serializer.fromBytes(serializer.toBytes(shipAt(12.34f, 0.7f))), 12.34f, 0.7f);
  }

  @Test
  void clampsEachNumberOfAVector() {
    assertThat(x(serializer.fromBytes(serializer.toBytes(shipAt(250, 0))))).isEqualTo(100);
  }

  @Test
  void readsIntoTheObjectsThatAreThere() {
    byte[] bytes = serializer.toBytes(shipAt(-5, 2));
    S target = factory.get();
    List<Object> parts = parts(target);

    serializer.read(bytes, 0, bytes.length, target);

    assertAt(target, -5, 2);
    assertSameObjects(parts(target), parts);
  }

  @Test
  void followsMotionThroughDeltas() {
    DeltaSender<S> sender = DeltaSender.reliable(compressor);
    DeltaReceiver<S> receiver = new DeltaReceiver<>(compressor);
    for (int i = 0; i < 30; i++) {
      assertAt(receiver.fromBytes(sender.toBytes(shipAt(i, i * 0.1f))), i, i * 0.1f);
    }
  }

  @Test
  void blendsTheViewInTheObjectsThatAreThere() {
    SimulatedNetwork network = new SimulatedNetwork(1);
    try (GameServer server =
            GameServer.builder(FleetProtocol.INSTANCE)
                .tickRate(10)
                .transport(network.open())
                .build();
        GameClient client =
            GameClient.builder(FleetProtocol.INSTANCE).transport(network.open()).build()) {
      S ship = server.spawn(factory.get()).state();
      server.onTick(step -> place(ship, step.tick(), step.tick() * 0.05f));
      client.connect(server.address());
      Supplier<S> nextView =
          () -> {
            network.advance(Duration.ofMillis(10));
            server.update();
            client.update();
            var seen = client.entities(serializer.type());
            return seen.isEmpty() ? null : seen.get(0).view();
          };
      for (int frame = 0; frame < 300; frame++) {
        var unused = nextView.get();
      }
      List<Object> parts = parts(nextView.get());

      List<Float> positions = new ArrayList<>();
      for (int frame = 0; frame < 100; frame++) {
        S view = nextView.get();
        positions.add(x(view));
        assertThat(turn(view)).isCloseTo(x(view) * 0.05f, within(0.003f));
        assertSameObjects(parts(view), parts);
      }

      // The server moved the ship only ten times in these hundred frames.
      assertThat(positions).isSorted().doesNotHaveDuplicates();
    }
  }

  static void assertNear(double actual, double expected) {
    assertThat(actual).isCloseTo(expected, within(0.0051));
  }

  private S shipAt(float x, float turn) {
    S ship = factory.get();
    place(ship, x, turn);
    return ship;
  }

  private static void assertSameObjects(List<Object> actual, List<Object> expected) {
    assertThat(actual).zipSatisfy(expected, (a, b) -> assertThat(a).isSameAs(b));
  }
}
