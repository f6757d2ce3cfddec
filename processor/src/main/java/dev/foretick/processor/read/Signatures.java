package dev.foretick.processor.read;

import dev.foretick.annotation.Command;
import dev.foretick.annotation.Event;
import dev.foretick.annotation.MissingCommand;
import dev.foretick.annotation.OnChange;
import dev.foretick.annotation.OnEvent;
import dev.foretick.annotation.OnResult;
import dev.foretick.annotation.Reconcile;
import dev.foretick.annotation.Replicate;
import dev.foretick.processor.diagnostic.Problem;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;

/** Checks that a state's annotated methods can be called, and says what each should look like. */
final class Signatures {
  private static final Map<Class<?>, String> EXPECTED =
      Map.of(
          Replicate.class, "R %1$s(SomeCommand input, Step step) or void %1$s(Step step)",
          OnResult.class, "void %1$s(SomeCommand input[, R result][, Step step])",
          MissingCommand.class, "SomeCommand %1$s(Step step)",
          Reconcile.class, "void %1$s() or void %1$s(Step step)",
          OnChange.class, "void %1$s() or void %1$s(Step step)",
          OnEvent.class, "void %1$s(SomeEvent event[, Step step])");

  private final Reading reading;

  Signatures(Reading reading) {
    this.reading = reading;
  }

  /** Returns the methods with an annotation that are well formed, and reports the rest. */
  List<StateMethod> valid(Class<? extends Annotation> annotation) {
    List<StateMethod> valid = new ArrayList<>();
    for (StateMethod method : StateMethod.all(reading.compilation, reading.root, annotation)) {
      Optional<String> fault = accessFault(method.element()).or(() -> shapeFault(method));
      if (fault.isPresent()) {
        report(method, fault.get(), expected(method));
      } else {
        reading.viewpoint.use(method.element());
        valid.add(method);
      }
    }
    return valid;
  }

  void report(StateMethod method, String fault, String expected) {
    String annotation = method.annotation().getSimpleName();
    reading.findings.add(
        method.element(), Problem.BAD_SIGNATURE, method.fullName(), annotation, fault, expected);
  }

  private static String expected(StateMethod method) {
    String format = Objects.requireNonNull(EXPECTED.get(method.annotation()));
    return String.format(Locale.ROOT, format, method.name());
  }

  private Optional<String> accessFault(ExecutableElement method) {
    return unless(!Mirrors.has(method, Modifier.STATIC), "it is static")
        .or(() -> unless(!Mirrors.has(method, Modifier.PRIVATE), "it is private"))
        .or(
            () ->
                unless(
                    reading.viewpoint.seesMember(method, reading.root),
                    "it is not visible from " + reading.viewpoint.place()))
        .or(() -> unless(method.getTypeParameters().isEmpty(), "it has type parameters"))
        .or(
            () ->
                unless(
                    !reading.compilation.throwsChecked(method), "it throws a checked exception"));
  }

  private static Optional<String> shapeFault(StateMethod method) {
    Class<?> annotation = method.annotation();
    int count = method.beforeStep().size();
    if (annotation == MissingCommand.class) {
      boolean returnsCommand = StateMethod.annotated(method.result(), Command.class) != null;
      return parameters(method.endsWithStepAt(0))
          .or(() -> unless(returnsCommand, "it does not return a @Command"));
    }
    if (annotation == Replicate.class && !method.endsWithStepAt(0)) {
      return parameters(method.endsWithStepAt(1)).or(() -> takes(method, Command.class));
    }
    Optional<String> fault = Optional.empty();
    if (annotation == OnResult.class) {
      fault = parameters(count == 1 || count == 2).or(() -> takes(method, Command.class));
    } else if (annotation == OnEvent.class) {
      fault = parameters(count == 1).or(() -> takes(method, Event.class));
    } else if (annotation != Replicate.class) {
      fault = parameters(count == 0);
    }
    return fault.or(() -> unless(method.isVoid(), "it returns a value that nothing would receive"));
  }

  private static Optional<String> parameters(boolean areRight) {
    return unless(areRight, "it has the wrong parameters");
  }

  private static Optional<String> takes(StateMethod method, Class<? extends Annotation> role) {
    return unless(
        method.firstParameter(role) != null,
        Mirrors.name(method.parameters().get(0)) + " is not marked @" + role.getSimpleName());
  }

  private static Optional<String> unless(boolean isFine, String fault) {
    return isFine ? Optional.empty() : Optional.of(fault);
  }
}
