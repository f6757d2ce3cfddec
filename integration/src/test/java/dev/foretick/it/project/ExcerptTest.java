package dev.foretick.it.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExcerptTest {
  private static final List<String> FILE = Excerpt.significant(List.of("a", "  b", "", "c", "d"));

  @ParameterizedTest
  @CsvSource({
    "a|b|c, true",
    "a|// ...|d, true",
    "a|// ...|b, true",
    "a|c, false",
    "c|// ...|a, false",
    "a|// ...|a, false",
    "a|b|x, false"
  })
  void matchesWholeLinesInOrder(String lines, boolean expected) {
    assertThat(new Excerpt(List.of(lines.split("\\|"))).isIn(FILE)).isEqualTo(expected);
  }
}
