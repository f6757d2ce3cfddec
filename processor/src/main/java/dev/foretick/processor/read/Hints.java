package dev.foretick.processor.read;

import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/**
 * The annotations that apply to a value: its field's own, and those of the fields around it.
 *
 * @param field the field or method that declares the value
 * @param number a {@code @Range} or an {@code @Angle}
 * @param step the step of that {@code @Range}, which only a float or double takes up
 * @param bound the {@code @MaxLength} attribute for the next string or collection
 * @param innerBound the attribute for those inside it
 * @param isElement whether the value lies in one of the field's collections
 */
record Hints(
    Element field,
    @Nullable Hint number,
    @Nullable Hint step,
    @Nullable Hint rotation,
    @Nullable Hint codec,
    @Nullable Hint bound,
    @Nullable Hint innerBound,
    Nullness nullness,
    boolean isElement) {

  static Hints none(Element field) {
    return new Hints(field, null, null, null, null, null, null, Nullness.NONE, false);
  }

  /** Returns the hints for a collection's elements, which lie one {@code part} inside its type. */
  Hints forElements(String part) {
    return new Hints(
        field, number, step, rotation, codec, innerBound, innerBound, nullness.at(part), true);
  }

  Hints with(Nullness other) {
    return new Hints(field, number, step, rotation, codec, bound, innerBound, other, isElement);
  }

  /** Returns the hints for a field inside, whose own annotations come first. */
  Hints forField(Hints own) {
    Hints numbers = own.number != null ? own : this;
    Hints bounds = own.bound != null ? own : this;
    return new Hints(
        own.field,
        numbers.number,
        numbers.step,
        own.rotation,
        own.codec,
        bounds.bound,
        bounds.innerBound,
        own.nullness,
        false);
  }

  /** Returns the first hint that nothing has taken up. */
  Optional<Hint> unused() {
    return Stream.of(codec, rotation, number, step, bound, innerBound)
        .filter(Objects::nonNull)
        .filter(hint -> !hint.isUsed())
        .findFirst();
  }
}
