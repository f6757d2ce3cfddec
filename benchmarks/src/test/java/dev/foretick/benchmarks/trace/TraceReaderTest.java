package dev.foretick.benchmarks.trace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.foretick.benchmarks.BenchmarkException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class TraceReaderTest {
  private static final List<Column> COLUMNS = List.of(Column.real("x"), Column.whole("dead", 0, 1));
  private static final String CSV =
      "tick,entity,x,dead\n0,0,1.5,0\n0,1,-2,1\n1,0,3,0\n1,1,4.25,0\n";

  @TempDir Path folder;

  static Stream<String> spellings() {
    return Stream.of(
        CSV,
        "\uFEFF" + CSV,
        CSV.replace("\n", "\r\n"),
        CSV.replace("\n", "\r"),
        CSV.replace(',', ';'),
        CSV.replace(',', '\t'),
        CSV.replace(",", " , "),
        CSV.replace("\n", ",\n"),
        CSV.replaceAll("[^,\n]+", "\"$0\""),
        CSV.replace("tick,entity,x,dead", "Tick,ENTITY,X,Dead"),
        CSV.replace("4.25", "+425E-2"),
        CSV.strip(),
        "A match, by tick and entity\n\n" + CSV + ",,,\n\n",
        "dead,ms,entity,x,tick\n0,9,1,4.25,8\n0,9,0,3,8\n0,9,0,1.5,7\n1,9,1,-2,7\n");
  }

  @ParameterizedTest
  @MethodSource("spellings")
  void readsEverySpellingAlike(String text) throws IOException {
    assertIsTheSample(read(text));
  }

  @Test
  void readsAGzippedFile() throws IOException {
    assertIsTheSample(TraceReader.read(gzipped(), COLUMNS));
  }

  static Stream<Arguments> faults() {
    return Stream.of(
        arguments("", "no line names the columns tick and entity"),
        arguments("tick,entity,x,dead\n", "no rows below the header"),
        arguments(CSV.replace(",dead", ",alive"), "must name the column dead once"),
        arguments(CSV.replace(",dead", ",dead,x"), "must name the column x once"),
        arguments(CSV.replace("-2", "NaN"), "line 3: x is \"NaN\", but must be a number"),
        arguments(CSV.replace("-2", "1e999"), "line 3: x is \"1e999\""),
        arguments("Title\n" + CSV.replace("-2,1", "-2,2"), "line 4: dead is \"2\", but must be"),
        arguments(CSV.replace("-2,1", "-2"), "line 3: dead is \"\""),
        arguments(CSV.replace("4.25", "4,25"), "line 5 has more cells than the 4 in the header"),
        arguments(CSV.replace("1,0,3,0\n", ""), "tick 1 has no row for entity 0"),
        arguments(CSV.replace("1,1,4.25,0\n", ""), "tick 1 has no row for entity 1"),
        arguments(CSV + "0,1,7,0\n", "line 6 repeats entity 1 of tick 0"),
        arguments(CSV + "0,2000000000,7,0\n", "line 6: entity is \"2000000000\""),
        arguments(CSV.replace("-2", "\"-2"), "cannot be read"));
  }

  @ParameterizedTest
  @MethodSource("faults")
  void namesAFaultInOneLine(String text, String message) {
    assertThatThrownBy(() -> read(text))
        .isInstanceOf(BenchmarkException.class)
        .hasMessageContainingAll("trace.csv", message)
        .hasMessageNotContaining("\n");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 30})
  void refusesATruncatedGzip(int length) throws IOException {
    Path file = gzipped();
    Files.write(file, Arrays.copyOf(Files.readAllBytes(file), length));

    assertThatThrownBy(() -> TraceReader.read(file, COLUMNS))
        .isInstanceOf(BenchmarkException.class)
        .hasMessageContaining("empty or cut short");
  }

  @Test
  void slicesPlayAtOnceAndDropWhatIsLeftOver() {
    Trace trace = new Trace(2, IntStream.range(0, 14).mapToObj(i -> new double[] {i}).toList());
    Trace sliced = trace.sliced(5);

    assertThat(sliced.entities()).isEqualTo(6);
    assertThat(sliced.ticks()).isEqualTo(2);
    assertThat(IntStream.range(0, 6).mapToDouble(entity -> sliced.row(1, entity)[0]))
        .containsExactly(2.0, 3.0, 6.0, 7.0, 10.0, 11.0);
    assertThatThrownBy(() -> trace.sliced(64)).hasMessageContaining("pass --no-slicing");
  }

  private Trace read(String text) throws IOException {
    return TraceReader.read(Files.writeString(folder.resolve("trace.csv"), text), COLUMNS);
  }

  private Path gzipped() throws IOException {
    Path file = folder.resolve("trace.csv.gz");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
      out.write(CSV.getBytes(UTF_8));
    }
    return file;
  }

  private static void assertIsTheSample(Trace trace) {
    assertThat(trace.ticks()).isEqualTo(2);
    assertThat(new double[][] {trace.row(0, 0), trace.row(0, 1), trace.row(1, 0), trace.row(1, 1)})
        .isDeepEqualTo(new double[][] {{1.5, 0}, {-2, 1}, {3, 0}, {4.25, 0}});
  }
}
