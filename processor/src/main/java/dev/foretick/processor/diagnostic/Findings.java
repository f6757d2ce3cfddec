package dev.foretick.processor.diagnostic;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javax.annotation.processing.Messager;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.tools.Diagnostic;

/**
 * The diagnostics of one annotated type. They are held back, since a type that turns out to be
 * unresolved is read again in the next round.
 */
public final class Findings {
  private record Finding(Problem problem, Place place, String message) {}

  private final Predicate<Element> hasSource;
  private final Deque<Element> trail = new ArrayDeque<>();
  private final List<Finding> findings = new ArrayList<>();
  private int errors;

  public Findings(Element root, Predicate<Element> hasSource) {
    this.hasSource = hasSource;
    trail.push(root);
  }

  /** A fault in a library's class is shown at the user's nearest field that leads to it. */
  public void add(Place place, Problem problem, Object... arguments) {
    Place shown =
        hasSource.test(place.element())
            ? place
            : Place.of(trail.stream().filter(hasSource).findFirst().orElse(trail.getLast()));
    findings.add(new Finding(problem, shown, problem.message(arguments)));
    errors += problem.kind() == Diagnostic.Kind.ERROR ? 1 : 0;
  }

  public void add(Element element, Problem problem, Object... arguments) {
    add(Place.of(element), problem, arguments);
  }

  /** Does some reading on behalf of a field or method. */
  public <T> T within(Element element, Supplier<T> reading) {
    trail.push(element);
    T result = reading.get();
    trail.pop();
    return result;
  }

  public int errors() {
    return errors;
  }

  /** Prints those that are not in {@code printed}: many types may share one faulty field. */
  public void print(Messager messager, Set<Object> printed) {
    for (Finding finding : findings) {
      Element element = finding.place.element();
      AnnotationMirror annotation = finding.place.annotation();
      if (!printed.add(element.getEnclosingElement() + " " + element + " " + finding.message)) {
        continue;
      }
      if (annotation == null) {
        messager.printMessage(finding.problem.kind(), finding.message, element);
      } else {
        messager.printMessage(finding.problem.kind(), finding.message, element, annotation);
      }
    }
  }
}
