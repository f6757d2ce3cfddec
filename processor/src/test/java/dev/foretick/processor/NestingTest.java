package dev.foretick.processor;

import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Every kind of value inside every kind of container, since each strategy calls the others. */
class NestingTest {
  /** In a container, {@code #} stands for its content's type or value. */
  private record Sample(String annotation, String type, String value) {
    Sample holding(Sample content) {
      return new Sample(
          content.annotation, type.replace("#", content.type), value.replace("#", content.value));
    }

    boolean isLegal() {
      return !type.contains(">[]");
    }
  }

  private static final String TYPES =
      """
      enum Suit { A, B }
      record Quat(float x, float y, float z, float w) {}
      record Pair<A>(A first, @Nullable A second) {}
      static class Vec { float x = 0.5f; }
      static class Other { @interface Nullable {} }
      sealed interface Pet { record Cat(Vec at) implements Pet {} record Dog() implements Pet {} }
      static class Letter implements Codec<Character> {
        public void write(Character value, BitWriter out) { out.writeBits(value, 8); }
        public Character read(BitReader in) { return (char) in.readBits(8); }
      }
      """;

  private static final String RANGE = "@Range(min = 0, max = 1, step = 0.5)";

  private static final List<Sample> CONTENTS =
      List.of(
          new Sample("", "Long", "7L"),
          new Sample("@Range(min = 3, max = 3)", "Short", "(short) 3"),
          new Sample(RANGE, "Float", "0.5f"),
          new Sample("", "String", "\"a\""),
          new Sample("", "Suit", "Suit.B"),
          new Sample("", "EntityRef", "new EntityRef(1)"),
          new Sample("", "UUID", "new UUID(1, 2)"),
          new Sample(RANGE, "Vec", "new Vec()"),
          new Sample(RANGE, "Pet", "new Pet.Cat(new Vec())"),
          new Sample("", "Pet.Dog", "new Pet.Dog()"),
          new Sample("", "Optional<Pet>", "Optional.<Pet>empty()"),
          new Sample(RANGE, "List<Vec>", "List.of(new Vec())"),
          new Sample("", "byte[]", "new byte[] {1}"),
          new Sample("@Rotation", "Quat", "new Quat(0, 1, 0, 0)"),
          new Sample("@With(value = Letter.class, maxBytes = 1)", "Character", "'a'"));

  private static final List<Sample> CONTAINERS =
      List.of(
          new Sample("", "Optional<#>", "Optional.of(#)"),
          new Sample("", "List<#>", "Collections.singletonList(#)"),
          new Sample("", "Set<#>", "Collections.singleton(#)"),
          new Sample("", "Map<Suit, #>", "Map.of(Suit.A, #)"),
          new Sample("", "#[]", "{#}"),
          new Sample("", "Pair<#>", "new Pair<>(#, #)"));

  @Test
  void everyValueRoundTripsInEveryContainer() {
    StringBuilder members = new StringBuilder(TYPES);
    for (int i = 0; i < CONTENTS.size(); i++) {
      members.append("@State static class Holder" + i + " {" + fields(CONTENTS.get(i)) + "}\n");
    }
    Build build = Build.of(members.toString());

    for (int i = 0; i < CONTENTS.size(); i++) {
      build.assertRoundTrips("game.Game_Holder" + i, build.create("game.Game$Holder" + i));
    }
  }

  private static String fields(Sample content) {
    StringBuilder fields = new StringBuilder();
    for (Sample container : CONTAINERS) {
      Sample field = container.holding(content);
      // These annotations reach into containers, but not into the fields of another type.
      boolean isReached =
          !field.type.startsWith("Pair") || !field.annotation.matches("@(Rotation|With).*");
      for (String nullable :
          field.isLegal() && isReached ? List.of("", "@Other.Nullable") : List.<String>of()) {
        fields.append(String.join(" ", bound(field), field.annotation, nullable, field.type));
        fields.append(" f" + fields.length() + " = " + field.value + ";\n");
      }
    }
    return fields.toString();
  }

  private static String bound(Sample field) {
    long levels = Pattern.compile("List|Set|Map|String|\\[]").matcher(field.type).results().count();
    return levels == 0 ? "" : levels == 1 ? "@MaxLength(1)" : "@MaxLength(value = 1, each = 1)";
  }
}
