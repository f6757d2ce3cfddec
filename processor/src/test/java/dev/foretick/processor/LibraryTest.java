package dev.foretick.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Types that the processor reads from class files. */
class LibraryTest {
  @TempDir Path classes;

  @Test
  void aTypeHasTheSameFormFromItsSourceAndFromItsClassFile() throws IOException {
    JavaFileObject library =
        Build.source(
            "lib.Lib",
            """
            public class Lib {
              public enum Suit { B, A }
              public sealed interface Pet { record Dog() implements Pet {} record Cat() implements Pet {} }
              @java.lang.annotation.Target(java.lang.annotation.ElementType.TYPE_USE)
              @interface Note { Suit[] suits(); Deprecated inner(); double size(); }
              public record Box<T>(List<T> things) {}
              public static class Base {
                static final long BIG = 1L << 40;
                public @Note(suits = Suit.A, inner = @Deprecated, size = 2) @Nullable Long since;
                public Box<@Nullable String> box;
              }
              public static class Bag extends Base {
                public @Nullable String label;
                public int @Nullable [] counts;
                public @Nullable String[][] cells = {};
              }
              public record Data<T>(
                  @Range(min = 0, max = 5) int level, Suit suit, Pet pet, Bag bag, @Nullable T extra,
                  Map<String, List<@Nullable Suit>> hands, Optional<List<String @Nullable []>> rows) {}
            }
            """);
    JavaFileObject user = Build.game("@Wire record User(lib.Lib.Data<Integer> data) {}");
    Build together = Build.of(List.of(library, user));
    Build alone = Build.of(List.of(library));
    alone.writeClasses(classes);

    Build apart =
        new Build(Build.strict().withClasspath(Build.classPathWith(classes)).compile(user), alone);

    assertThat(apart.generated()).isEqualTo(together.generated());
    assertThat(apart.generated().get("game/Game_UserSerializer.java").lines())
        .filteredOn(line -> line.contains("null, or:"))
        .hasSize(8);
  }

  @Test
  void aFaultInALibrarysClassIsShownAtTheUsersField() throws IOException {
    Build.of(List.of(Build.source("lib.Body", "public class Body { int mass; }")))
        .writeClasses(classes);

    assertOneError(
        "@Wire record Crate(\nlib.Body body) {}",
        3,
        "[FieldNotReadable] Body.mass is not visible from package game, and has no getter that is."
            + " Make it visible, add getMass(), or mark it transient.");
  }

  @Test
  void aLibraryThatWasCompiledWithoutTheProcessorIsNamed() throws IOException {
    JavaFileObject ping = Build.source("lib.Ping", "@Event public record Ping() {}");
    new Build(Compiler.javac().compile(ping), null).writeClasses(classes);

    assertOneError(
        "@Schema(lib.Ping.class) interface Arena {}",
        2,
        "[NotGenerated] Game.Arena uses Ping, which was compiled without Foretick's processor, so"
            + " PingSerializer does not exist. Add the processor to the build of that module.");
  }

  private void assertOneError(String members, long line, String message) {
    Compilation compilation =
        Build.javac().withClasspath(Build.classPathWith(classes)).compile(Build.game(members));

    assertThat(compilation.errors())
        .singleElement()
        .returns(line, Diagnostic::getLineNumber)
        .returns(message, error -> error.getMessage(Locale.ROOT));
  }
}
