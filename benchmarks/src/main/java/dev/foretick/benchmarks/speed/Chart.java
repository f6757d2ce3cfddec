package dev.foretick.benchmarks.speed;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Draws timings as SVG: for each message a group of bars, quickest first, all to one scale. */
final class Chart {
  private static final int WIDTH = 720;
  private static final int MARGIN = 16;
  private static final int BARS_LEFT = 240;
  private static final int LONGEST_BAR = 400;
  private static final int ROW = 22;

  private final StringBuilder body = new StringBuilder();
  private final Timings timings;
  private final double slowest;
  private int y = MARGIN;

  private Chart(Timings timings) {
    this.timings = timings;
    slowest =
        Arrays.stream(Payload.values())
            .flatMapToDouble(
                payload ->
                    Arrays.stream(Contender.values()).mapToDouble(c -> timings.median(payload, c)))
            .max()
            .orElseThrow();
  }

  static String draw(Timings timings) {
    Chart chart = new Chart(timings);
    for (Payload payload : Payload.values()) {
      chart.addGroup(payload);
    }
    return """
    <svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="sans-serif" \
    font-size="13" fill="#1f2328">
    <title>Nanoseconds to encode and decode one message</title>
    <rect width="100%%" height="100%%" fill="#ffffff"/>
    %s</svg>
    """
        .formatted(WIDTH, chart.y, chart.body);
  }

  private void addGroup(Payload payload) {
    addText(MARGIN, "font-weight=\"bold\"", payload.label + ": time to encode and decode one");
    y += ROW;
    List<Contender> quickestFirst =
        Arrays.stream(Contender.values())
            .sorted(Comparator.comparingDouble(contender -> timings.median(payload, contender)))
            .toList();
    for (Contender contender : quickestFirst) {
      addBar(contender, timings.median(payload, contender));
      y += ROW;
    }
    y += MARGIN;
  }

  private void addBar(Contender contender, double nanos) {
    int length = (int) Math.round(LONGEST_BAR * nanos / slowest);
    boolean isOurs = contender == Contender.FORETICK || contender == Contender.FORETICK_TO_BYTES;
    addText(BARS_LEFT - 8, "text-anchor=\"end\"", contender.label);
    body.append(
        "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"16\" fill=\"%s\"/>\n"
            .formatted(BARS_LEFT, y, length, isOurs ? "#0969da" : "#afb8c1"));
    addText(BARS_LEFT + length + 6, "text-anchor=\"start\"", "%.1f ns".formatted(nanos));
  }

  private void addText(int x, String style, String text) {
    body.append("<text x=\"%d\" y=\"%d\" %s>%s</text>\n".formatted(x, y + 13, style, text));
  }
}
