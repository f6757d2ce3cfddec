package dev.foretick.benchmarks.trace;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.foretick.benchmarks.BenchmarkException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.input.BOMInputStream;

/**
 * Reads a CSV file in UTF-8, gzipped if its name ends in {@code .gz}. Columns are found by name,
 * and may be parted by commas, semicolons, tabs or bars. Rows may come in any order.
 */
public final class TraceReader {
  private static final int MAX_BYTES = 256 << 20;
  private static final Column TICK = Column.whole("tick", 0, Integer.MAX_VALUE);
  private static final Column ENTITY = Column.whole("entity", 0, 1023);

  /** The line that names the columns. A title may stand above it. */
  private static final Pattern HEADER =
      Pattern.compile(
          "(?im)^(?=%s)(?=%s)[^,;\t|\r\n]*([,;\t|])".formatted(cell("tick"), cell("entity")));

  private record Row(long line, int tick, int entity, List<Double> values) {}

  private final Path file;
  private final List<Column> columns;

  private TraceReader(Path file, List<Column> columns) {
    this.file = file;
    this.columns = columns;
  }

  /** Returns a trace whose rows hold these columns, in this order. */
  public static Trace read(Path file, List<Column> columns) {
    TraceReader reader = new TraceReader(file, columns);
    try {
      return reader.arrange(reader.parse(reader.text()));
    } catch (NoSuchFileException e) {
      throw new BenchmarkException(file + ": no such file", e);
    } catch (EOFException e) {
      throw new BenchmarkException(file + ": the file is empty or cut short", e);
    } catch (IOException e) {
      throw reader.unreadable(e);
    } catch (UncheckedIOException e) {
      throw reader.unreadable(Objects.requireNonNull(e.getCause()));
    }
  }

  /** Returns a pattern for a line up to a cell that holds just this name. */
  private static String cell(String name) {
    return "(?:.*[,;\t|])?[ \"]*" + name + "[ \"]*(?:[,;\t|]|$)";
  }

  private String text() throws IOException {
    boolean isGzipped = file.toString().toLowerCase(Locale.ROOT).endsWith(".gz");
    try (InputStream stored = Files.newInputStream(file);
        InputStream plain = isGzipped ? new GZIPInputStream(stored) : stored) {
      byte[] bytes = BOMInputStream.builder().setInputStream(plain).get().readNBytes(MAX_BYTES);
      if (bytes.length == MAX_BYTES) {
        throw fault("a trace must be under " + (MAX_BYTES >> 20) + " MiB of text");
      }
      return new String(bytes, UTF_8);
    }
  }

  private List<Row> parse(String text) throws IOException {
    Matcher header = HEADER.matcher(text);
    if (!header.find()) {
      throw fault(
          "no line names the columns tick and entity; a trace is CSV in UTF-8, and gzipped only"
              + " if its name ends in .gz");
    }
    long linesAbove = text.substring(0, header.start()).lines().count();
    CSVFormat format =
        CSVFormat.DEFAULT
            .builder()
            .setDelimiter(header.group(1))
            .setIgnoreSurroundingSpaces(true)
            .setCommentMarker('#')
            .get();
    List<Row> rows = new ArrayList<>();
    List<String> names = List.of();
    try (CSVParser parser = CSVParser.parse(text.substring(header.start()), format)) {
      for (CSVRecord cells : parser) {
        if (names.isEmpty()) {
          names = cells.stream().map(name -> name.strip().toLowerCase(Locale.ROOT)).toList();
        } else if (!cells.stream().allMatch(String::isBlank)) {
          rows.add(row(names, cells, linesAbove + parser.getCurrentLineNumber()));
        }
      }
    }
    return rows;
  }

  private Row row(List<String> names, CSVRecord cells, long line) {
    if (cells.stream().skip(names.size()).anyMatch(cell -> !cell.isBlank())) {
      throw fault("line " + line + " has more cells than the " + names.size() + " in the header");
    }
    return new Row(
        line,
        (int) number(TICK, names, cells, line),
        (int) number(ENTITY, names, cells, line),
        columns.stream().map(column -> number(column, names, cells, line)).toList());
  }

  private double number(Column column, List<String> names, CSVRecord cells, long line) {
    int index = names.indexOf(column.name());
    if (index < 0 || index != names.lastIndexOf(column.name())) {
      throw fault(
          "the header must name the column %s once, for the game that the file is named after"
              .formatted(column.name()));
    }
    String cell = index < cells.size() ? cells.get(index).strip() : "";
    double value = parseNumber(cell);
    if (!column.allows(value)) {
      throw fault(
          "line %d: %s is \"%s\", but must be %s"
              .formatted(line, column.name(), cell.replaceAll("\\R", " "), column.rule()));
    }
    return value;
  }

  private static double parseNumber(String cell) {
    try {
      return new BigDecimal(cell).doubleValue();
    } catch (NumberFormatException e) {
      return Double.NaN;
    }
  }

  private Trace arrange(List<Row> rows) {
    if (rows.isEmpty()) {
      throw fault("there are no rows below the header");
    }
    rows.sort(Comparator.comparingInt(Row::tick).thenComparingInt(Row::entity));
    int entities = rows.stream().mapToInt(Row::entity).max().orElseThrow() + 1;
    int firstTick = rows.get(0).tick();
    List<double[]> values = new ArrayList<>();
    for (Row row : rows) {
      long place = (long) (row.tick() - firstTick) * entities + row.entity();
      if (place < values.size()) {
        throw fault(
            "line %d repeats entity %d of tick %d".formatted(row.line(), row.entity(), row.tick()));
      } else if (place > values.size()) {
        break;
      }
      values.add(row.values().stream().mapToDouble(Double::doubleValue).toArray());
    }
    int count = values.size();
    if (count < rows.size() || count % entities != 0) {
      throw fault(
          "tick %d has no row for entity %d"
              .formatted(firstTick + count / entities, count % entities));
    }
    return new Trace(entities, values);
  }

  private BenchmarkException unreadable(IOException cause) {
    return new BenchmarkException(file + ": cannot be read: " + cause, cause);
  }

  private BenchmarkException fault(String message) {
    return new BenchmarkException(file + ": " + message);
  }
}
