package dev.foretick.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.foretick.codec.BitWriter;
import dev.foretick.codec.Serializer;
import dev.foretick.processor.diagnostic.Problem;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Holds the processor to what the manual says of it. */
class ManualTest {
  private static final Path DOCS = Path.of("../docs");

  @Test
  void theDiagnosticsPageListsExactlyTheCatalogue() {
    assertThat(find("diagnostics.md", "^\\| `(\\w+)`( \\(warning\\))? \\|"))
        .map(row -> row.group(1) + (row.group(2) == null ? " ERROR" : " WARNING"))
        .containsExactlyElementsOf(
            Stream.of(Problem.values()).map(each -> each.tag() + " " + each.kind()).toList());
  }

  @TestFactory
  Stream<DynamicTest> everyVectorOnTheWireFormatPageIsWhatIsWritten() {
    List<MatchResult> vectors =
        find("wire-format.md", "^\\| `(.+)` \\| `(.+)` \\| *(\\d*) \\| `?(\\w+)`? \\|$");
    StringBuilder members = new StringBuilder();
    find("wire-format.md", "^- `(.+)`$").forEach(type -> members.append(type.group(1)));
    for (int i = 0; i < vectors.size(); i++) {
      members.append("@Wire record V" + i + "(" + vectors.get(i).group(1) + ") {}");
      members.append("static Object v" + i + "() { return new V" + i);
      members.append("(" + vectors.get(i).group(2) + "); }");
    }
    Build build = Build.of(members.toString());

    assertThat(vectors).hasSizeGreaterThan(30);
    return IntStream.range(0, vectors.size())
        .mapToObj(i -> dynamicTest(vectors.get(i).group(), () -> check(build, i, vectors.get(i))));
  }

  private static void check(Build build, int index, MatchResult vector) {
    Serializer<Object> serializer = build.serializer("game.Game_V" + index);
    Object value = build.call("game.Game", "v" + index);
    if (vector.group(4).equals("refused")) {
      assertThatIllegalArgumentException().isThrownBy(() -> serializer.toBytes(value));
      return;
    }
    byte[] bytes = HexFormat.of().parseHex(vector.group(4));
    BitWriter out = new BitWriter();
    serializer.write(value, out);

    assertThat(out.bitLength()).isEqualTo(Integer.parseInt(vector.group(3)));
    assertThat(out.toByteArray()).isEqualTo(bytes);
    assertThat(serializer.toBytes(serializer.fromBytes(bytes))).isEqualTo(bytes);
  }

  private static List<MatchResult> find(String page, String line) {
    return Pattern.compile(line, Pattern.MULTILINE)
        .matcher(Build.text(DOCS.resolve(page)))
        .results()
        .toList();
  }
}
