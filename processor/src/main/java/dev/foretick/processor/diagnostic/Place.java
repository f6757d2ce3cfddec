package dev.foretick.processor.diagnostic;

import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/** What a diagnostic points at: an element, or one of its annotations. */
public record Place(Element element, @Nullable AnnotationMirror annotation) {
  public static Place of(Element element) {
    return new Place(element, null);
  }
}
