package dev.foretick.benchmarks.speed;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

class TimingsTest {
  /**
   * Foretick takes 10 and 20 ns, Fory's array 30 ns, and all others 100 ns. Each also has a freak,
   * and a spell in which the machine is slow.
   */
  private static Timings timings() {
    Timings timings = new Timings();
    for (Payload payload : Payload.values()) {
      for (Contender contender : Contender.values()) {
        double foretick = payload == Payload.COMMAND ? 10 : 20;
        double nanos =
            switch (contender) {
              case FORETICK -> foretick;
              case FORY_ARRAY -> 30;
              default -> 100;
            };
        timings.add(payload, contender, nanos, foretick);
        timings.add(payload, contender, 9 * nanos, foretick);
        timings.add(payload, contender, 2 * nanos, 2 * foretick);
      }
    }
    return timings;
  }

  @Test
  void aRatioIsThatOfTheWorseMessageAndThePeersBestWay() {
    assertThat(timings().worstRatio(Contender.KRYO)).isEqualTo(5);
    assertThat(timings().worstRatio(Contender.FORY, Contender.FORY_ARRAY)).isEqualTo(1.5);
  }

  @Test
  void theChartDrawsBarsToOneScaleQuickestFirst() throws Exception {
    NodeList shapes =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new InputSource(new StringReader(Chart.draw(timings()))))
            .getElementsByTagName("rect");

    assertThat(IntStream.range(1, shapes.getLength()).mapToObj(shapes::item))
        .map(bar -> ((Element) bar).getAttribute("width"))
        .hasSize(2 * Contender.values().length)
        .startsWith("40", "120", "400")
        .containsSequence("80", "120", "400");
  }
}
