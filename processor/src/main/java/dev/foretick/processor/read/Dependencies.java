package dev.foretick.processor.read;

import dev.foretick.processor.diagnostic.Problem;
import dev.foretick.processor.model.Origin;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** Checks that the classes generated for another type will be there to call. */
final class Dependencies {
  private final Reading reading;

  Dependencies(Reading reading) {
    this.reading = reading;
  }

  /** Returns the origin of a type that {@code user} names, and reports it if it cannot be used. */
  Origin require(TypeElement type, Element user) {
    Origin origin = Viewpoint.origin(type, List.of());
    Compilation compilation = reading.compilation;
    if (reading.viewpoint.requireVisible(type, user)
        && !compilation.hasSource(type)
        && !compilation.exists(origin.serializer(), type)) {
      reading.findings.add(
          user,
          Problem.NOT_GENERATED,
          Mirrors.name(user),
          Mirrors.name(type),
          origin.serializer().simpleName());
    }
    return origin;
  }
}
