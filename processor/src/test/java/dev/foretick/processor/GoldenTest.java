package dev.foretick.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Pins the generated sources. {@code -Dgolden=update} rewrites them: read the diff afterwards. */
class GoldenTest {
  private static final Path GOLDEN = Build.RESOURCES.resolve("golden/generated");

  static List<JavaFileObject> arena() {
    return Build.filesIn(Build.RESOURCES.resolve("golden/input/arena")).stream()
        .map(Build::resource)
        .toList();
  }

  /** Turkish changes the case of an i, German has decimal commas, and Arabic its own digits. */
  @ParameterizedTest
  @ValueSource(strings = {"en", "tr", "de", "ar-EG"})
  void generatedSourcesAreTheSameInEveryLocale(String language) throws IOException {
    Locale original = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag(language));
    Map<String, String> generated;
    try {
      generated = Build.of(arena()).generated();
    } finally {
      Locale.setDefault(original);
    }
    if (language.equals("en") && "update".equals(System.getProperty("golden"))) {
      for (Map.Entry<String, String> file : generated.entrySet()) {
        Files.writeString(GOLDEN.resolve(file.getKey()), file.getValue());
      }
    }

    assertThat(Build.filesIn(GOLDEN.resolve("arena")))
        .map(file -> "arena/" + file.getFileName())
        .containsExactlyInAnyOrderElementsOf(generated.keySet());
    generated.forEach(
        (path, text) -> assertThat(text).as(path).isEqualTo(Build.text(GOLDEN.resolve(path))));
  }

  @Test
  void aShootersCommandTakesSixBytes() {
    Build build = Build.of(arena());
    Object move = build.create("arena.Move", 1f, -0.5f, 90f, -12.5f, true, false, true, false, 5);

    assertThat(build.serializer("arena.Move").toBytes(move)).hasSize(6);
    assertThat(build.serializer("arena.Move").maxBytes()).isEqualTo(6);
    build.assertRoundTrips("arena.Move", move);
  }
}
