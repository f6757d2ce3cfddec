package dev.foretick.processor.emit;

import com.palantir.javapoet.CodeBlock;
import dev.foretick.processor.wire.Row;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A table for the Javadoc of a generated class. */
final class Table {
  private final List<List<String>> rows = new ArrayList<>();

  Table(String... headings) {
    add(headings);
  }

  static Table layout(List<Row> rows) {
    Table table = new Table("field", "range", "step", "bits");
    rows.forEach(row -> table.add(row.field(), row.range(), row.step(), row.bits()));
    return table;
  }

  void add(String... cells) {
    rows.add(List.of(cells));
  }

  /** Returns a paragraph of Javadoc, or nothing if the table has no rows. */
  CodeBlock javadoc() {
    if (rows.size() == 1) {
      return CodeBlock.of("");
    }
    int[] widths = new int[rows.get(0).size()];
    for (List<String> row : rows) {
      Arrays.setAll(widths, column -> Math.max(widths[column], row.get(column).length()));
    }
    CodeBlock.Builder text = CodeBlock.builder().add("\n<pre>\n");
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder();
      for (int column = 0; column < widths.length; column++) {
        String cell = row.get(column);
        line.append(cell).append(" ".repeat(widths[column] - cell.length() + 2));
      }
      text.add("$L\n", line.toString().stripTrailing());
    }
    return text.add("</pre>\n").build();
  }
}
