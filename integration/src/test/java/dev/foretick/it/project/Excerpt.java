package dev.foretick.it.project;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Lines quoted from a file. Indentation and blank lines do not count, and a line that holds only a
 * comment of three dots stands for any number of lines.
 */
final class Excerpt {
  private static final List<String> GAPS = List.of("// ...", "<!-- ... -->");

  private final List<List<String>> runs = new ArrayList<>();

  Excerpt(List<String> lines) {
    runs.add(new ArrayList<>());
    for (String line : significant(lines)) {
      if (GAPS.contains(line)) {
        runs.add(new ArrayList<>());
      } else {
        runs.get(runs.size() - 1).add(line);
      }
    }
  }

  static List<String> significant(List<String> lines) {
    return lines.stream().map(String::strip).filter(line -> !line.isEmpty()).toList();
  }

  /** Looks in a file's {@link #significant} lines. */
  boolean isIn(List<String> file) {
    List<String> rest = file;
    for (List<String> run : runs) {
      int start = Collections.indexOfSubList(rest, run);
      if (start < 0) {
        return false;
      }
      rest = rest.subList(start + run.size(), rest.size());
    }
    return true;
  }
}
