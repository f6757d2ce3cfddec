package dev.foretick.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Filer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import org.junit.jupiter.api.Test;

/** How the processor works with the compiler, and beside other processors. */
class RoundsTest {
  private static final String USES_LATE_TYPES =
      """
      @Command record Move(@Range(min = 0, max = Late.MAX) int x) {}
      @State static class Unit {
        @MaxLength(1) List<Late> late = List.of(new Late(4));
        @Replicate void move(Move input, Step step) {}
      }
      @Schema(Unit.class) interface Arena {}
      """;

  @SupportedAnnotationTypes("*")
  private static final class LateGenerator extends AbstractProcessor {
    private boolean isDone;

    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      if (!isDone) {
        isDone = true;
        try (Writer out = processingEnv.getFiler().createSourceFile("game.Late").openWriter()) {
          out.write("package game; record Late(int x) { static final int MAX = 9; }");
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
      return false;
    }
  }

  @Test
  void aTypeOrConstantFromALaterRoundIsAwaited() {
    Compilation compilation =
        Build.strict()
            .withProcessors(new LateGenerator(), new ForetickProcessor())
            .compile(Build.game(USES_LATE_TYPES));
    Build build = new Build(compilation, getClass().getClassLoader());

    build.assertRoundTrips("game.Game_Unit", build.create("game.Game$Unit"));
    assertThat(build.generated()).containsKey("game/Game_ArenaProtocol.java");
  }

  @Test
  void aTypeThatNeverAppearsLeavesTheErrorsToJavac() {
    Compilation compilation =
        Build.javac().compile(Build.game("@Wire record Move(\nLate late) {}"));

    assertThat(compilation.errors())
        .isNotEmpty()
        .allSatisfy(error -> assertThat(error.getCode()).startsWith("compiler.err.cant.resolve"));
    assertThat(compilation.warnings())
        .singleElement()
        .returns(2L, Diagnostic::getLineNumber)
        .returns(
            "[TypeNeverAppeared] Nothing was generated for Game.Move, because the type Late was never"
                + " resolved. Correct the name, or put the type on the class path.",
            warning -> warning.getMessage(Locale.ROOT));
  }

  /** Gradle requires this of an isolating processor. */
  @Test
  void eachFileHasItsOwnTypeAsItsOnlyOrigin() {
    List<String> files = new ArrayList<>();
    compileWithFiler(
        "@State static class Unit {} @Schema(Unit.class) interface Arena {}",
        real ->
            (proxy, method, arguments) -> {
              if (method.getName().equals("createSourceFile")) {
                files.add(arguments[0] + " " + Arrays.toString((Element[]) arguments[1]));
              }
              return method.invoke(real, arguments);
            });

    assertThat(files)
        .containsExactlyInAnyOrder(
            "game.Game_UnitSerializer [game.Game.Unit]",
            "game.Game_UnitDeltaCompressor [game.Game.Unit]",
            "game.Game_UnitDispatcher [game.Game.Unit]",
            "game.Game_ArenaProtocol [game.Game.Arena]");
  }

  @Test
  void aFileThatCannotBeWrittenIsAnErrorAtItsType() {
    Compilation compilation =
        compileWithFiler(
            "@Wire record Move() {}",
            real ->
                (proxy, method, arguments) -> {
                  throw new IOException("No space left");
                });

    assertThat(compilation.errors())
        .singleElement()
        .returns(2L, Diagnostic::getLineNumber)
        .returns(
            "[CannotWrite] Game_MoveSerializer could not be written: java.io.IOException: No space left. Check the"
                + " directory for generated sources.",
            error -> error.getMessage(Locale.ROOT));
  }

  private static Compilation compileWithFiler(
      String members, Function<Filer, InvocationHandler> filer) {
    Processor real = new ForetickProcessor();
    Processor wrapped =
        proxy(
            Processor.class,
            (proxy, method, arguments) ->
                method.getName().equals("init")
                    ? method.invoke(real, withFiler((ProcessingEnvironment) arguments[0], filer))
                    : method.invoke(real, arguments));
    return Build.javac().withProcessors(wrapped).compile(Build.game(members));
  }

  private static ProcessingEnvironment withFiler(
      ProcessingEnvironment real, Function<Filer, InvocationHandler> filer) {
    return proxy(
        ProcessingEnvironment.class,
        (proxy, method, arguments) ->
            method.getName().equals("getFiler")
                ? proxy(Filer.class, filer.apply(real.getFiler()))
                : method.invoke(real, arguments));
  }

  private static <T> T proxy(Class<T> type, InvocationHandler handler) {
    return type.cast(
        Proxy.newProxyInstance(RoundsTest.class.getClassLoader(), new Class<?>[] {type}, handler));
  }
}
