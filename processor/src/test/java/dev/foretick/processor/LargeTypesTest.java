package dev.foretick.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LargeTypesTest {
  /** HotSpot leaves a method with more bytecode than this to the interpreter. */
  private static final int HUGE_METHOD_BYTES = 8000;

  @TempDir Path classes;

  @ParameterizedTest
  @ValueSource(ints = {33, 65, 1000})
  void aStateMayHaveManySmallFields(int count) throws IOException {
    Build build =
        Build.of(
            "@State static class Big {"
                + repeat(count, "", "@Range(min = 0, max = 100) int f#;")
                + "} static Object sample() { Big big = new Big();"
                + repeat(count, "", "big.f# = # % 101;")
                + "return big; }");
    Object sample = build.call("game.Game", "sample");

    build.assertRoundTrips("game.Game_Big", sample);
    Build.assertSameFields(
        build.throughDelta("game.Game_Big", build.create("game.Game$Big"), sample), sample);
    assertNoHugeMethod(build);
  }

  @Test
  void recordsAndSealedTypesAreSplitToo() throws IOException {
    Build build =
        Build.of(
            "record Row("
                + repeat(250, ",", "@Range(min = 0, max = 300, step = 1) float f#")
                + ") {}"
                + "sealed interface Pick {"
                + repeat(3, "", "record P#(Row row) implements Pick {}")
                + "}"
                + "@Wire record Big(Row a, Row b, Row c, Pick pick) {}"
                + "static Object sample() { Row row = new Row("
                + repeat(250, ",", "#")
                + ");"
                + "return new Big(row, row, row, new Pick.P1(row)); }");

    build.assertRoundTrips("game.Game_Big", build.call("game.Game", "sample"));
    assertNoHugeMethod(build);
  }

  private static String repeat(int count, String separator, String template) {
    return IntStream.range(0, count)
        .mapToObj(i -> template.replace("#", Integer.toString(i)))
        .collect(Collectors.joining(separator));
  }

  private void assertNoHugeMethod(Build build) throws IOException {
    build.writeClasses(classes);
    StringWriter listing = new StringWriter();
    ToolProvider.findFirst("javap")
        .orElseThrow()
        .run(
            new PrintWriter(listing),
            new PrintWriter(listing),
            "-c",
            "-p",
            "-cp",
            classes.toString(),
            "game.Game_BigSerializer",
            "game.Game_BigDeltaCompressor");
    // A class is initialized only once, so that method need not be compiled.
    String methods = listing.toString().replaceAll("(?s)static \\{\\};.*?\\n\\}", "");

    assertThat(
            Pattern.compile("(?m)^ +(\\d+): ")
                .matcher(methods)
                .results()
                .map(offset -> Integer.parseInt(offset.group(1))))
        .isNotEmpty()
        .allMatch(offset -> offset < HUGE_METHOD_BYTES);
  }
}
