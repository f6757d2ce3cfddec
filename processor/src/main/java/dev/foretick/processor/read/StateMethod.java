package dev.foretick.processor.read;

import dev.foretick.processor.code.Api;
import dev.foretick.processor.model.Behavior;
import java.lang.annotation.Annotation;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** An annotated method of a state, with its types as that state sees them. */
record StateMethod(
    ExecutableElement element, ExecutableType type, Class<? extends Annotation> annotation) {

  /** Returns a state's own and inherited methods with an annotation, in the order of names. */
  static List<StateMethod> all(
      Compilation compilation, TypeElement state, Class<? extends Annotation> annotation) {
    Set<TypeElement> owners = new LinkedHashSet<>(Mirrors.lineage(state));
    List.copyOf(owners).forEach(owner -> addInterfaces(owner, owners));
    List<ExecutableElement> found =
        owners.stream()
            .flatMap(owner -> ElementFilter.methodsIn(owner.getEnclosedElements()).stream())
            .filter(method -> Mirrors.has(method, annotation))
            .toList();
    DeclaredType self = (DeclaredType) state.asType();
    return found.stream()
        .filter(
            method ->
                found.stream().noneMatch(other -> overrides(compilation, other, method, state)))
        .map(
            each ->
                new StateMethod(
                    each, (ExecutableType) compilation.types.asMemberOf(self, each), annotation))
        .sorted(Comparator.comparing(StateMethod::name))
        .toList();
  }

  private static boolean overrides(
      Compilation compilation, ExecutableElement a, ExecutableElement b, TypeElement state) {
    return !a.equals(b) && compilation.elements.overrides(a, b, state);
  }

  private static void addInterfaces(TypeElement type, Set<TypeElement> found) {
    for (TypeMirror each : type.getInterfaces()) {
      // An interface that is still to be generated cannot hold the user's methods.
      if (each.getKind() == TypeKind.DECLARED && found.add(Mirrors.element(each))) {
        addInterfaces(Mirrors.element(each), found);
      }
    }
  }

  String name() {
    return element.getSimpleName().toString();
  }

  String fullName() {
    return Mirrors.name(element);
  }

  String signature() {
    String list = parameters().stream().map(Mirrors::name).collect(Collectors.joining(", "));
    return Mirrors.name(result()) + " " + name() + "(" + list + ")";
  }

  TypeMirror result() {
    return Unresolved.check(type.getReturnType());
  }

  boolean isVoid() {
    return result().getKind() == TypeKind.VOID;
  }

  List<TypeMirror> parameters() {
    return type.getParameterTypes().stream().map(Unresolved::check).toList();
  }

  /** Returns whether the parameters from {@code index} on are exactly one step. */
  boolean endsWithStepAt(int index) {
    return parameters().size() == index + 1 && Mirrors.is(parameters().get(index), Api.STEP);
  }

  /** Returns the parameters, without a step at their end. */
  List<TypeMirror> beforeStep() {
    int last = parameters().size() - 1;
    return last >= 0 && endsWithStepAt(last) ? parameters().subList(0, last) : parameters();
  }

  Behavior.Call call() {
    return new Behavior.Call(name(), beforeStep().size() < parameters().size());
  }

  /** Returns the first parameter's class if it has an annotation, or else null. */
  @Nullable TypeElement firstParameter(Class<? extends Annotation> role) {
    return parameters().isEmpty() ? null : annotated(parameters().get(0), role);
  }

  static @Nullable TypeElement annotated(TypeMirror type, Class<? extends Annotation> role) {
    return type.getKind() == TypeKind.DECLARED && Mirrors.has(Mirrors.element(type), role)
        ? Mirrors.element(type)
        : null;
  }
}
