package dev.foretick.processor.read;

import javax.annotation.processing.RoundEnvironment;
import java.util.stream.Stream;
import javax.lang.model.element.ModuleElement;
import com.palantir.javapoet.ClassName;
import dev.foretick.processor.diagnostic.Findings;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** The compiler's view of the program, and which of its types are being compiled now. */
public final class Compilation {
  final Elements elements;
  final Types types;
  private final Set<String> sourceTypes = new HashSet<>();
  private final Set<TypeElement> fresh = new HashSet<>();

  public Compilation(ProcessingEnvironment environment) {
    elements = environment.getElementUtils();
    types = environment.getTypeUtils();
  }

  public void startRound(RoundEnvironment round) {
    fresh.clear();
    for (TypeElement type : ElementFilter.typesIn(round.getRootElements())) {
      sourceTypes.add(type.getQualifiedName().toString());
      fresh.add(type);
    }
  }

  /** Lombok adds its members during a type's first round, and they can be seen in the next. */
  void awaitLombok(TypeElement type) {
    List<TypeElement> nest = Mirrors.nest(type);
    if (fresh.contains(nest.get(nest.size() - 1))
        && Stream.concat(Stream.of(type), type.getEnclosedElements().stream())
            .flatMap(element -> element.getAnnotationMirrors().stream())
            .anyMatch(each -> each.getAnnotationType().toString().startsWith("lombok."))) {
      throw new Unresolved("what Lombok adds to " + Mirrors.name(type));
    }
  }

  public boolean hasSource(Element element) {
    List<TypeElement> nest = Mirrors.nest(element);
    return sourceTypes.contains(nest.get(nest.size() - 1).getQualifiedName().toString());
  }

  public Findings newFindings(Element root) {
    return new Findings(root, this::hasSource);
  }

  /** Returns whether a class exists in the module of {@code neighbour}. */
  public boolean exists(ClassName name, Element neighbour) {
    ModuleElement module = elements.getModuleOf(neighbour);
    return (module == null
            ? elements.getTypeElement(name.canonicalName())
            : elements.getTypeElement(module, name.canonicalName()))
        != null;
  }

  boolean throwsChecked(ExecutableElement method) {
    TypeMirror unchecked = elements.getTypeElement(RuntimeException.class.getName()).asType();
    TypeMirror error = elements.getTypeElement(Error.class.getName()).asType();
    return method.getThrownTypes().stream()
        .anyMatch(thrown -> !types.isSubtype(thrown, unchecked) && !types.isSubtype(thrown, error));
  }
}
