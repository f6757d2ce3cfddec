package dev.foretick.kryo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.foretick.codec.WireException;
import java.io.ByteArrayInputStream;
import manual.kryo.ChatLine;
import manual.kryo.Position;
import manual.kryo.PositionSerializer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KryoBridgeTest {
  private final Kryo kryo = new Kryo();
  private final Output output = new Output(64, -1);

  @BeforeEach
  void register() {
    kryo.setReferences(false);
    KryoBridge.register(kryo, PositionSerializer.INSTANCE, PageSerializer.INSTANCE);
  }

  @Test
  void writesALengthAndTheGeneratedBytes() {
    Position position = new Position(1023, 512, -512);

    kryo.writeObject(output, position);

    assertThat(output.toBytes())
        .hasSize(7)
        .startsWith(6)
        .endsWith(PositionSerializer.INSTANCE.toBytes(position));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 2040, 2050, 100_000})
  void readsValuesOfAnySizeInARowFromAStream(int size) {
    Page page = new Page("x".repeat(size));
    Position position = new Position(1, 2, 3);
    kryo.writeClassAndObject(output, page);
    kryo.writeClassAndObject(output, position);

    Input input = new Input(new ByteArrayInputStream(output.toBytes()), 64);

    assertThat(kryo.readClassAndObject(input)).isEqualTo(page);
    assertThat(kryo.readClassAndObject(input)).isEqualTo(position);
  }

  @Test
  void keepsNullsAndSharedReferences() {
    kryo.setReferences(true);
    kryo.register(Position[].class);
    Position position = new Position(1, 2, 3);
    kryo.writeObject(output, new Position[] {position, null, position});

    Position[] read = kryo.readObject(new Input(output.toBytes()), Position[].class);

    assertThat(read).containsExactly(position, null, position);
    assertThat(read[2]).isSameAs(read[0]);
  }

  @Test
  void keepsTheIdOfAClassThatWasRegisteredBefore() {
    Kryo existing = new Kryo();
    existing.register(Position.class, kryo.getSerializer(String.class), 40);
    existing.register(ChatLine.class, 41);

    KryoBridge.register(existing, PositionSerializer.INSTANCE);

    assertThat(existing.getRegistration(Position.class).getId()).isEqualTo(40);
    assertThat(existing.getRegistration(40).getSerializer()).isInstanceOf(SerializerAdapter.class);
  }

  @ParameterizedTest
  @ValueSource(ints = {7, Integer.MAX_VALUE, -1})
  void refusesALengthThatTheTypeCannotHave(int length) {
    output.writeVarInt(length, true);

    assertThatThrownBy(() -> kryo.readObject(new Input(output.toBytes()), Position.class))
        .isInstanceOf(KryoException.class)
        .hasMessageContaining("Position takes at most 6 bytes");
  }

  @Test
  void allocatesOnlyForBytesThatArrive() {
    output.writeVarInt(1_000_000, true);
    Runnable read =
        () ->
            assertThatThrownBy(() -> kryo.readObject(new Input(output.toBytes()), Page.class))
                .hasMessageContaining("underflow");

    assertThat(Allocation.of(read)).isLessThan(100_000);
  }

  @Test
  void reportsBadBytesAsKryoDoes() {
    assertThatThrownBy(() -> kryo.readObject(new Input(new byte[] {1, 0}), Position.class))
        .isInstanceOf(KryoException.class)
        .hasCauseInstanceOf(WireException.class);
  }
}
