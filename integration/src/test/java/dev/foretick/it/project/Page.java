package dev.foretick.it.project;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** A Markdown file, split into its prose and its fenced code. */
record Page(Path file, List<String> prose, List<CodeBlock> code) {
  private static final String FENCE = "```";
  private static final Pattern INLINE_CODE = Pattern.compile("`[^`]*`");
  private static final Pattern LINK = Pattern.compile("(?:]\\(|(?:src|href)=\")([^)\"\\s]+)");

  record CodeBlock(String language, int firstLine, List<String> lines) {}

  static Page read(Path file) {
    Page page = new Page(file, new ArrayList<>(), new ArrayList<>());
    List<String> lines = Repository.lines(file);
    CodeBlock open = null;
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i).strip();
      if (!line.startsWith(FENCE)) {
        (open == null ? page.prose : open.lines).add(line);
      } else if (open == null) {
        open = new CodeBlock(line.substring(FENCE.length()).strip(), i + 1, new ArrayList<>());
        page.code.add(open);
      } else {
        open = null;
      }
    }
    return page;
  }

  List<String> relativeLinks() {
    return prose.stream()
        .flatMap(line -> LINK.matcher(INLINE_CODE.matcher(line).replaceAll("")).results())
        .map(link -> link.group(1))
        .filter(target -> !target.contains(":"))
        .toList();
  }

  /** Returns the anchors that GitHub gives the headings. */
  List<String> anchors() {
    return prose.stream()
        .filter(line -> line.matches("#+ .*"))
        .map(line -> line.replaceFirst("#+ ", "").toLowerCase(Locale.ROOT))
        .map(title -> title.replaceAll("[^\\p{L}\\p{N} _-]", "").replace(' ', '-'))
        .toList();
  }

  @Override
  public String toString() {
    return Repository.ROOT.relativize(file).toString();
  }
}
