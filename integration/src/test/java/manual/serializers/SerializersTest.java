package manual.serializers;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.Vector2;
import dev.foretick.codec.BitReader;
import dev.foretick.codec.BitWriter;
import dev.foretick.codec.DeltaReceiver;
import dev.foretick.codec.DeltaSender;
import java.nio.ByteBuffer;
import java.util.List;
import org.junit.jupiter.api.Test;

class SerializersTest {
  private final Ship ship = shipAt(12.5f, -3);

  @Test
  void roundTrips() {
    byte[] bytes = ShipSerializer.INSTANCE.toBytes(ship); // 7 bytes
    Ship copy = ShipSerializer.INSTANCE.fromBytes(bytes);

    assertThat(bytes).hasSize(7);
    assertThat(copy).usingRecursiveComparison().isEqualTo(ship);
  }

  @Test
  void readsIntoAnObjectThatIsThere() {
    Ship target = new Ship();
    Vector2 position = target.position;

    ByteBuffer buffer = ByteBuffer.allocate(ShipSerializer.INSTANCE.maxBytes());
    ShipSerializer.INSTANCE.write(ship, buffer);
    buffer.flip();
    ShipSerializer.INSTANCE.read(buffer, target); // fills target and target.position

    assertThat(position).isEqualTo(ship.position);
  }

  @Test
  void packsManyValuesIntoOneDatagram() {
    List<Ship> fleet = List.of(ship, shipAt(1, 2), shipAt(3, 4));
    List<Ship> copies = List.of(new Ship(), new Ship(), new Ship());

    BitWriter out = new BitWriter();
    for (Ship each : fleet) {
      ShipSerializer.INSTANCE.write(each, out);
    }
    byte[] datagram = out.toByteArray();

    BitReader in = new BitReader();
    in.reset(datagram, 0, datagram.length);
    for (Ship copy : copies) {
      ShipSerializer.INSTANCE.read(in, copy);
    }

    assertThat(datagram).hasSize((3 * 49 + 7) / 8);
    assertThat(copies).usingRecursiveComparison().isEqualTo(fleet);
  }

  @Test
  void sendsDeltasThroughLoss() {
    DeltaSender<Ship> sender = DeltaSender.unreliable(ShipDeltaCompressor.INSTANCE);
    DeltaReceiver<Ship> receiver = new DeltaReceiver<>(ShipDeltaCompressor.INSTANCE);

    for (int tick = 0; tick < 20; tick++) {
      ship.position.x += 0.25f;
      byte[] message = sender.toBytes(ship);
      if (tick % 3 == 0) {
        continue;
      }
      Ship latest = receiver.fromBytes(message); // null if it is a duplicate or was overtaken
      int acknowledgement = receiver.acknowledgement();
      sender.acknowledge(acknowledgement);

      assertThat(latest).usingRecursiveComparison().isEqualTo(ship);
      assertThat(receiver.fromBytes(message)).isNull();
    }
  }

  @Test
  void writesADeltaAgainstAChosenBaseline() {
    Ship baseline = shipAt(12, -3);
    BitWriter out = new BitWriter();
    BitReader in = new BitReader();

    ShipDeltaCompressor.INSTANCE.writeDelta(baseline, ship, out);
    in.reset(out.toByteArray(), 0, out.byteLength());
    Ship copy = ShipDeltaCompressor.INSTANCE.readDelta(baseline, in);

    assertThat(copy).usingRecursiveComparison().isEqualTo(ship);
    assertThat(out.bitLength()).isLessThan(49);
  }

  private static Ship shipAt(float x, float y) {
    Ship ship = new Ship();
    ship.position.set(x, y);
    return ship;
  }
}
