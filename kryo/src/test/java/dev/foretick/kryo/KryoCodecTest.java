package dev.foretick.kryo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Output;
import dev.foretick.codec.BitReader;
import dev.foretick.codec.BitWriter;
import dev.foretick.codec.WireException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import manual.kryo.Assignment;
import manual.kryo.AssignmentSerializer;
import manual.kryo.Quest;
import manual.kryo.QuestCodec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class KryoCodecTest {
  private static final int MAX_BYTES = 1000;
  private static final int LENGTH_BITS = 10;

  /** One value for each way in which Kryo reads a length. */
  @SuppressWarnings({"JdkObsolete", "UnnecessaryStringBuilder"})
  private static final List<Object> SAMPLES =
      List.of(
          "é and more",
          new StringBuilder("é"),
          new boolean[] {true},
          new byte[] {1},
          new char[] {1},
          new short[] {1},
          new int[] {1},
          new long[] {1},
          new float[] {1},
          new double[] {1},
          new String[] {"a"},
          new Object[] {1, "a"},
          new int[][] {{1}, {2}},
          new ArrayList<>(List.of(1, 2)),
          new LinkedList<>(List.of(1, 2)),
          new ArrayDeque<>(List.of(1, 2)),
          new PriorityQueue<>(List.of(1, 2)),
          new HashSet<>(List.of(1, 2)),
          new HashMap<>(Map.of(1, 2)),
          new TreeMap<>(Map.of(1, 2)),
          Arrays.asList(1, 2),
          List.of(1, 2, 3),
          BitSet.valueOf(new long[] {5}),
          new BigInteger("123456789012345678901234567890"),
          new BigDecimal("1234567890.12345678901234567890"));

  private final KryoCodec<Object> codec = codec(KryoCodecTest::registerSamples);

  @Test
  void carriesATypeThatContainsItselfInAToken() {
    Quest quest = nested(3);

    byte[] bytes = AssignmentSerializer.INSTANCE.toBytes(new Assignment(quest));

    assertThat(AssignmentSerializer.INSTANCE.fromBytes(bytes).quest())
        .usingRecursiveComparison()
        .isEqualTo(quest);
  }

  @Test
  void fillsTheBytesThatTheAnnotationAllowsAndNoMore() {
    Quest quest = new Quest();
    quest.title = "x".repeat(493);
    assertThat(AssignmentSerializer.INSTANCE.toBytes(new Assignment(quest))).hasSize(500);

    quest.title += "x";
    assertThatIllegalArgumentException()
        .isThrownBy(() -> AssignmentSerializer.INSTANCE.toBytes(new Assignment(quest)))
        .withMessageContaining("maxBytes = 500");
  }

  static Stream<Arguments> samples() {
    return SAMPLES.stream().map(sample -> Arguments.of(sample.getClass().getSimpleName(), sample));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("samples")
  void roundTrips(String name, Object sample) {
    byte[] payload = payloadOf(sample);
    BitWriter out = new BitWriter();
    codec.write(sample, out);

    assertThat(out.bitLength()).isEqualTo(LENGTH_BITS + Byte.SIZE * payload.length);
    assertThat(payloadOf(codec.read(readerOf(out)))).isEqualTo(payload);
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("samples")
  void allocatesLittleForAHugeLengthAtAnyPosition(String name, Object sample) {
    byte[] honest = payloadOf(sample);
    for (int at = 1; at < honest.length; at++) {
      for (int first : new int[] {0xFF, 0xC1, 0x81, 0x7F}) {
        Output forged = new Output(MAX_BYTES);
        forged.writeBytes(honest, 0, at);
        forged.writeBytes(new byte[] {(byte) first, -1, -1, 0x3F});
        forged.writeBytes(honest, at + 1, honest.length - at - 1);

        assertThat(Allocation.of(() -> readOrRefuse(forged.toBytes()))).isLessThan(1_000_000);
      }
    }
  }

  @Test
  void refusesListsThatTogetherHoldTooManyElements() {
    List<Object> lists = new ArrayList<>();
    for (int i = 0; i < 100; i++) {
      lists.add(new ArrayList<>(Collections.nCopies(900, null)));
    }

    assertRefused(payloadOf(lists), "limit of 1000 elements");
  }

  @Test
  void nestsToTheLimitAndNoDeeper() {
    Object[] deepest = new Object[0];
    for (int depth = 1; depth < KryoCodec.MAX_DEPTH; depth++) {
      deepest = new Object[] {deepest};
    }
    Object[] tooDeep = {deepest};

    assertThat(read(payloadOf(deepest))).isEqualTo(deepest);
    assertRefused(payloadOf(tooDeep), "Max depth exceeded");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> codec.write(tooDeep, new BitWriter()))
        .withMessageContaining("Max depth exceeded");
  }

  @Test
  void refusesToWriteAnUnregisteredClass() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> codec.write(new UUID(1, 2), new BitWriter()))
        .withMessageContaining("not registered: java.util.UUID");
  }

  @Test
  void refusesAClassThatTheBytesName() {
    Kryo open = new Kryo();
    open.setRegistrationRequired(false);
    Output output = new Output(MAX_BYTES);
    open.writeClassAndObject(output, new Quest());

    assertRefused(output.toBytes(), "only registered IDs");
  }

  @Test
  void refusesAnUnknownIdANullAndLeftOverBytes() {
    assertRefused(new byte[] {120}, "unregistered class ID");
    assertRefused(new byte[] {0}, "read null");
    assertRefused(Arrays.copyOf(payloadOf(1), 5), "left over");
  }

  @Test
  void refusesAValueOfAnotherType() {
    BitWriter out = new BitWriter();
    byte[] payload = payloadOf("text");
    out.writeBits(payload.length, 9);
    out.writeBytes(payload, 0, payload.length);

    assertThatThrownBy(() -> new QuestCodec().read(readerOf(out)))
        .isInstanceOf(WireException.class)
        .hasMessageContaining("a java.lang.String instead of a manual.kryo.Quest");
  }

  @Test
  void refusesALengthPastTheBytesThatFollow() {
    BitWriter out = new BitWriter();
    out.writeBits(900, LENGTH_BITS);

    assertThatThrownBy(() -> codec.read(readerOf(out)))
        .isInstanceOf(WireException.class)
        .hasMessageContaining("claims 900 bytes");
  }

  @Test
  void refusesSettingsThatRemoveAGuard() {
    List<Consumer<Kryo>> settings =
        List.of(kryo -> kryo.setRegistrationRequired(false), kryo -> kryo.setReferences(true));
    for (Consumer<Kryo> setting : settings) {
      assertThatIllegalStateException()
          .isThrownBy(() -> codec(setting).write(1, new BitWriter()))
          .withMessageContaining("registration required and references off");
    }
  }

  @Test
  void survivesDamagedBytes() {
    byte[] honest = payloadOf(new ArrayList<>(SAMPLES));
    Random random = new Random(1);
    int refused = 0;
    for (int round = 0; round < 5000; round++) {
      byte[] damaged = honest.clone();
      for (int i = 0; i < 3; i++) {
        damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
      }
      refused += readOrRefuse(damaged) ? 0 : 1;
    }

    assertThat(refused).isBetween(1, 4999);
    assertThat(payloadOf(read(honest))).isEqualTo(honest);
  }

  private void assertRefused(byte[] payload, String reason) {
    assertThatThrownBy(() -> read(payload))
        .isInstanceOf(WireException.class)
        .hasMessageContaining(reason);
  }

  private boolean readOrRefuse(byte[] payload) {
    try {
      read(payload);
      return true;
    } catch (WireException refusal) {
      return false;
    }
  }

  private Object read(byte[] payload) {
    BitWriter out = new BitWriter();
    out.writeBits(payload.length, LENGTH_BITS);
    out.writeBytes(payload, 0, payload.length);
    return codec.read(readerOf(out));
  }

  private static BitReader readerOf(BitWriter out) {
    BitReader in = new BitReader();
    in.reset(out.toByteArray(), 0, out.byteLength());
    return in;
  }

  /** Returns what a Kryo without limits writes. */
  private static byte[] payloadOf(Object value) {
    Kryo kryo = new Kryo();
    registerSamples(kryo);
    Output output = new Output(MAX_BYTES);
    kryo.writeClassAndObject(output, value);
    return output.toBytes();
  }

  private static void registerSamples(Kryo kryo) {
    SAMPLES.forEach(sample -> kryo.register(sample.getClass()));
  }

  private static KryoCodec<Object> codec(Consumer<Kryo> registration) {
    return new KryoCodec<>(Object.class, MAX_BYTES) {
      @Override
      protected void register(Kryo kryo) {
        registration.accept(kryo);
      }
    };
  }

  private static Quest nested(int depth) {
    Quest quest = new Quest();
    quest.title = "step " + depth;
    if (depth > 1) {
      quest.steps.add(nested(depth - 1));
    }
    return quest;
  }
}
