package dev.foretick.processor.read;

import dev.foretick.processor.diagnostic.Place;
import java.lang.annotation.Annotation;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** One use of an annotation, read from its mirror so that an unresolved value can be deferred. */
public final class Attributes {
  /** Fewer digits than this is what people write; more is the noise of a float literal. */
  private static final int WRITTEN_DIGITS = 6;

  private final Element element;
  private final AnnotationMirror mirror;

  private Attributes(Element element, AnnotationMirror mirror) {
    this.element = element;
    this.mirror = mirror;
  }

  public static @Nullable Attributes find(Element element, Class<? extends Annotation> annotation) {
    for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
      TypeElement type = (TypeElement) mirror.getAnnotationType().asElement();
      if (type.getQualifiedName().contentEquals(annotation.getName())) {
        return new Attributes(element, mirror);
      }
    }
    return null;
  }

  public static Attributes of(Element element, Class<? extends Annotation> annotation) {
    return Objects.requireNonNull(find(element, annotation));
  }

  public Place place() {
    return new Place(element, mirror);
  }

  /** Returns the name of what is annotated. */
  public String owner() {
    return Mirrors.name(element);
  }

  String field() {
    return element.getSimpleName().toString();
  }

  public String annotation() {
    return mirror.getAnnotationType().asElement().getSimpleName().toString();
  }

  /** Returns whether the user wrote an attribute out. */
  public boolean isStated(String name) {
    return stated(name).isPresent();
  }

  int integer(String name) {
    return cast(value(name), Number.class).intValue();
  }

  /** Takes {@code 0.01f} to mean 0.01, and not the double that the float widens to. */
  double real(String name) {
    double number = cast(value(name), Number.class).doubleValue();
    if (!Double.isFinite(number) || (float) number != number || number == Math.rint(number)) {
      return number + 0.0;
    }
    double written = new BigDecimal(number).round(new MathContext(WRITTEN_DIGITS)).doubleValue();
    return (float) written == (float) number ? written : number;
  }

  boolean flag(String name) {
    return cast(value(name), Boolean.class);
  }

  <E extends Enum<E>> E constant(String name, Class<E> type) {
    return Enum.valueOf(type, cast(value(name), VariableElement.class).getSimpleName().toString());
  }

  TypeMirror type(String name) {
    return Unresolved.check(cast(value(name), TypeMirror.class));
  }

  <T> List<T> list(String name, Class<T> type) {
    Object value = value(name);
    if (!(value instanceof List<?> values)) {
      return List.of(cast(value, type));
    }
    return values.stream().map(each -> cast(((AnnotationValue) each).getValue(), type)).toList();
  }

  private Optional<AnnotationValue> stated(String name) {
    return mirror.getElementValues().entrySet().stream()
        .filter(entry -> entry.getKey().getSimpleName().contentEquals(name))
        .<AnnotationValue>map(Map.Entry::getValue)
        .findAny();
  }

  private Object value(String name) {
    return stated(name).or(() -> byDefault(name)).orElseThrow(this::unresolved).getValue();
  }

  private Optional<AnnotationValue> byDefault(String name) {
    return ElementFilter.methodsIn(mirror.getAnnotationType().asElement().getEnclosedElements())
        .stream()
        .filter(attribute -> attribute.getSimpleName().contentEquals(name))
        .findAny()
        .map(ExecutableElement::getDefaultValue);
  }

  private <T> T cast(Object value, Class<T> type) {
    // javac stands this string in for a value that it cannot resolve.
    if (!type.isInstance(value) || value.equals("<error>")) {
      throw unresolved();
    }
    return type.cast(value);
  }

  private Unresolved unresolved() {
    return new Unresolved("a value in the @" + annotation() + " of " + owner());
  }
}
