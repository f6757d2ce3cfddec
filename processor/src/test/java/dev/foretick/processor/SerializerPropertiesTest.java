package dev.foretick.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.foretick.codec.Serializer;
import dev.foretick.codec.WireException;
import dev.foretick.processor.wire.RangedFloatType;
import dev.foretick.spi.FloatRange;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Scale;
import net.jqwik.api.constraints.Size;

class SerializerPropertiesTest {
  private static final String SEED = "1";
  private static final String ROUNDED = "game.Game_Rounded";

  private static final Build BUILD =
      Build.of(
          List.of(
              Build.resource(Build.RESOURCES.resolve("fixtures/Everything.java")),
              Build.game(
                  """
                  record Quat(double x, double y, double z, double w) {}
                  @Wire record Rounded(
                      @Range(min = -1, max = 1, step = 0.01) float axis,
                      @Range(min = -0.95, max = 1.02, step = 0.3) double uneven,
                      @Range(min = -1e9, max = 1e9, step = 0.001) double wide,
                      @Angle(bits = 10) float degrees,
                      @Angle(bits = 31, radians = true) double radians,
                      @Rotation(bits = 12) Quat turn) {}
                  static Object rounded(double a) {
                    Quat turn = new Quat(Math.sin(a * 9) * 0.6, Math.sin(a * 9) * 0.8, 0, Math.cos(a * 9));
                    return new Rounded((float) a, Math.max(a, -0.95), a * 1e9, (float) a * 720, a * 9, turn);
                  }
                  """)));

  @Provide
  Arbitrary<String> types() {
    return Arbitraries.of("Fixed", "Varying", "Mutable");
  }

  @Property(seed = SEED, tries = 300)
  void aValueOnItsStepsArrivesUnchanged(@ForAll("types") String type, @ForAll long seed) {
    Object value = random(type, seed);
    byte[] bytes = serializer(type).toBytes(value);

    assertThat(bytes.length).isLessThanOrEqualTo(serializer(type).maxBytes());
    Build.assertSameFields(serializer(type).fromBytes(bytes), value);
  }

  @Property(seed = SEED)
  void aQuantizedNumberArrivesWithinHalfAStep(
      @ForAll @DoubleRange(min = -1, max = 1) @Scale(12) double number) {
    Serializer<Object> serializer = BUILD.serializer(ROUNDED);
    Object sent = BUILD.call("game.Game", "rounded", number);
    Object got = serializer.fromBytes(serializer.toBytes(sent));

    assertThat(error(sent, got, "axis")).isCloseTo(0, within(0.005 + 1e-7));
    assertThat(error(sent, got, "uneven")).isCloseTo(0, within(0.15 + 1e-12));
    assertThat(error(sent, got, "wide")).isCloseTo(0, within(0.0005 + 1e-6));
    assertThat(Math.IEEEremainder(error(sent, got, "degrees"), 360))
        .isCloseTo(0, within(180.0 / 1024 + 1e-4));
    assertThat(Math.IEEEremainder(error(sent, got, "radians"), 2 * Math.PI))
        .isCloseTo(0, within(Math.PI / (1L << 31) + 1e-14));
    double dot =
        Stream.of("x", "y", "z", "w")
            .mapToDouble(
                part ->
                    number(Build.field(sent, "turn"), part)
                        * number(Build.field(got, "turn"), part))
            .sum();
    assertThat(Math.abs(dot)).isCloseTo(1, within(1e-6));
    assertThat(serializer.toBytes(got)).isEqualTo(serializer.toBytes(sent));
    assertThat(BUILD.throughDelta(ROUNDED, BUILD.call("game.Game", "rounded", 0.3), sent))
        .isEqualTo(got);
  }

  @Property(seed = SEED, tries = 300)
  void aDeltaAgainstAnyBaselineEqualsTheFullForm(
      @ForAll("types") String type, @ForAll long baseline, @ForAll long seed) {
    Object value = random(type, seed);
    Object got = BUILD.throughDelta("game.Everything_" + type, random(type, baseline), value);

    assertThat(serializer(type).toBytes(got)).isEqualTo(serializer(type).toBytes(value));
  }

  @Property(seed = SEED, tries = 100)
  void readingIntoAnObjectKeepsItAndLeavesNothingOfItsOldValue(
      @ForAll long old, @ForAll long seed) {
    Object value = random("Mutable", seed);
    Object reuse = random("Mutable", old);
    Object position = Build.field(reuse, "position");
    byte[] bytes = serializer("Mutable").toBytes(value);

    assertThat(serializer("Mutable").read(bytes, 0, bytes.length, reuse)).isSameAs(reuse);
    assertThat(Build.field(reuse, "position")).isSameAs(position);
    Build.assertSameFields(reuse, value);
  }

  @Property(seed = SEED, tries = 1000)
  void anyBytesGiveALegalValueOrAWireException(
      @ForAll("types") String type, @ForAll @Size(max = 200) byte[] bytes) {
    assertLegalOrRefused(type, () -> serializer(type).read(bytes, 0, bytes.length));
    assertLegalOrRefused(
        type,
        () ->
            BUILD
                .compressor("game.Everything_" + type)
                .readDelta(random(type, 0), Build.reader(bytes)));
  }

  /** Random bytes seldom get past the first few fields, and one wrong bit reaches them all. */
  @Property(seed = SEED, tries = 20)
  void anyFlippedBitGivesALegalValueOrAWireException(
      @ForAll("types") String type, @ForAll long seed) {
    byte[] bytes = serializer(type).toBytes(random(type, seed));
    for (int bit = 0; bit < bytes.length * Byte.SIZE; bit++) {
      byte[] damaged = bytes.clone();
      damaged[bit / Byte.SIZE] ^= (byte) (1 << (bit % Byte.SIZE));
      assertLegalOrRefused(type, () -> serializer(type).fromBytes(damaged));
    }
  }

  @Property(seed = SEED)
  void theProcessorAndTheRuntimeAgreeOnTheWidthOfARange(
      @ForAll @IntRange(min = -3000, max = 3000) int start,
      @ForAll @IntRange(min = 0, max = 20) int power,
      @ForAll @IntRange(min = 0, max = 2) int nudge,
      @ForAll @IntRange(min = 1, max = 300) int hundredths) {
    double step = hundredths / 100.0;
    double min = start * (double) hundredths / 100;
    double max = (start + (1 << power) - 0.5 + nudge * 0.5) * hundredths / 100;

    assertThat(new RangedFloatType(true, min, max, step, "x").bits())
        .isEqualTo(FloatRange.of(min, max, step).bits());
  }

  private static void assertLegalOrRefused(String type, Supplier<Object> reading) {
    Object value;
    try {
      value = reading.get();
    } catch (WireException refused) {
      assertThat(refused.getMessage()).doesNotContain("NullPointer", "ArrayIndex", "NegativeArray");
      return;
    }
    // Writing refuses whatever breaks an annotation.
    assertThat(serializer(type).toBytes(value)).isNotEmpty();
  }

  private static double error(Object sent, Object got, String field) {
    return number(got, field) - number(sent, field);
  }

  private static double number(Object object, String field) {
    return ((Number) Build.field(object, field)).doubleValue();
  }

  private static Object random(String type, long seed) {
    return BUILD.call("game.Everything", "random", type, seed);
  }

  private static Serializer<Object> serializer(String type) {
    return BUILD.serializer("game.Everything_" + type);
  }
}
