package dev.foretick.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.foretick.codec.BitWriter;
import dev.foretick.codec.Serializer;
import dev.foretick.codec.WireException;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What generated code says of values and bytes that break the annotations. */
class RefusalTest {
  private static final Build BUILD =
      Build.of(
          """
          enum Suit { A, B, C }
          static class Greedy implements Codec<String> {
            public void write(String text, BitWriter out) { out.writeBits(0, text.length()); }
            public String read(BitReader in) { return in.readBoolean() ? null : "" + in.readBits(8); }
          }
          sealed interface Pet { record Cat() implements Pet {} record Dog() implements Pet {} record Eel() implements Pet {} }
          @Wire record Hp(@Range(min = 1, max = 100) int hp) {}
          @Wire record Only(@Range(min = 5, max = 5) int five) {}
          @Wire record Axis(@Range(min = -1, max = 1, step = 0.01) float x) {}
          @Wire record Name(@MaxLength(2) String text) {}
          @Wire record Hand(@MaxLength(2) List<Suit> cards) {}
          @Wire record Blob(long[] words) {}
          @Wire record Custom(@With(value = Greedy.class, maxBytes = 1) String text) {}
          @Wire record Owner(Pet pet) {}
          @Wire record Odd(byte number) { Odd { Objects.checkIndex(0, number % 2); } }
          @Wire static class Fixed { @MaxLength(3) final byte[] two = new byte[2]; }
          static Object illegal(int index) {
            return List.of(
                    new Hp(101), new Only(4), new Axis(Float.NaN), new Name("abc"), new Name(null),
                    new Hand(List.of(Suit.A, Suit.A, Suit.A)), new Hand(Arrays.asList(Suit.A, null)),
                    new Custom("123456789"), new Owner(null))
                .get(index);
          }
          """);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0 | Hp.hp is 101, outside its range of 1 to 100
          1 | Only.five is 4, outside its range of 5 to 5
          2 | Axis.x is NaN, outside its range of -1.0 to 1.0
          3 | Name.text has a length of 3, past its bound of 2
          4 | Name.text is null, but is not marked @Nullable
          5 | Hand.cards has a length of 3, past its bound of 2
          6 | Hand.cards[] is null, but is not marked @Nullable
          7 | Custom.text takes 9 bits in its codec, past its maxBytes of 1
          8 | Owner.pet is null, but is not marked @Nullable
          """)
  void anIllegalValueIsNamedAndNothingIsWritten(int index, String message) {
    Object value = BUILD.call("game.Game", "illegal", index);
    Serializer<Object> serializer =
        BUILD.serializer("game.Game_" + value.getClass().getSimpleName());
    BitWriter out = new BitWriter();

    assertThatIllegalArgumentException()
        .isThrownBy(() -> serializer.write(value, out))
        .withMessage(message);
    assertThat(out.bitLength()).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Hp     | 64       | Hp.hp has the code 100, but the last is 99
          Axis   | c9       | Axis.x has the code 201, but the last is 200
          Name   | 03       | Name.text has a length of 3, past its bound of 2
          Name   | fdffffff | Name.text has the code 2097151, but the last is 1114111
          Hand   | 0d       | Hand.cards[] has the code 3, but the last is 2
          Blob   | c0843d   | Blob.words has a length of 1000000, but only 0 bits are left
          Blob   | c1843d   | Blob.words has a length of 1000001, past its bound of 1000000
          Blob   | ffffffff | Blob.words has a length past its bound of 1000000
          Custom | 01       | Custom.text was read as null by its codec
          Owner  | 03       | Owner.pet has the code 3, but the last is 2
          Odd    | 02       | IndexOutOfBoundsException
          Fixed  | 0100     | Fixed.two is final with 2 elements, and cannot take 1
          """)
  void badBytesAreNamedInAWireException(String type, String hex, String message) {
    byte[] bytes = HexFormat.of().parseHex(hex);

    assertThatThrownBy(() -> BUILD.serializer("game.Game_" + type).fromBytes(bytes))
        .isInstanceOf(WireException.class)
        .hasMessageContaining(message);
  }

  @Test
  void aBoundCountsCodePoints() {
    BUILD.assertRoundTrips("game.Game_Name", BUILD.create("game.Game$Name", "😀😀"));
  }
}
