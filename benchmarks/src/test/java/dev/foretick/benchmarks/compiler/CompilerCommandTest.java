package dev.foretick.benchmarks.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompilerCommandTest {
  @Test
  void theSyntheticGameCompilesWithEveryTypeGenerated(@TempDir Path folder) throws IOException {
    List<Path> sources = SyntheticGame.write(10, folder);
    CompilerCommand.compile(sources, folder);

    assertThat(folder.resolve("game").toFile().list())
        .filteredOn(name -> name.endsWith("Serializer.class"))
        .hasSize(10);
  }
}
