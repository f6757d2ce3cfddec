package dev.foretick.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.foretick.processor.code.Api;
import dev.foretick.processor.diagnostic.Problem;
import dev.foretick.processor.wire.CustomType;
import dev.foretick.processor.wire.WireType;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.PrimitiveType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Reads a {@code @With}. */
final class CodecReader {
  private final Reading reading;

  CodecReader(Reading reading) {
    this.reading = reading;
  }

  /** Returns the strategy if the codec is for {@code type}, and null if it may be for a part. */
  @Nullable WireType read(TypeMirror type, Hint hint, Element field) {
    Types types = reading.compilation.types;
    TypeMirror codec = hint.attributes.type("value");
    TypeMirror subject = subject(codec);
    if (subject == null) {
      return refuse(
          hint,
          codec,
          "does not implement Codec for one type",
          "Implement Codec<" + Mirrors.name(box(type)) + ">");
    }
    if (!types.isSameType(subject, box(type))) {
      return null;
    }
    TypeElement element = Mirrors.element(codec);
    if (!reading.viewpoint.requireVisible(element, field)
        || !reading.viewpoint.requireVisible(type, field)) {
      hint.use();
      return Reading.INVALID;
    }
    if (Mirrors.has(element, Modifier.ABSTRACT)
        || Reading.isInner(element)
        || !element.getTypeParameters().isEmpty()
        || !new Creation(reading, (DeclaredType) codec).hasEmptyConstructor()) {
      return refuse(
          hint,
          codec,
          "cannot be created from " + reading.viewpoint.place(),
          "Make it a concrete, static class with a visible constructor that takes nothing");
    }
    Attributes with = hint.use();
    int maxBytes =
        with.integer("maxBytes") == 0
            ? reading.defaultBound(with.place(), "maxBytes to its @With")
            : reading.numbers.bounded(with, "maxBytes", 1, Integer.MAX_VALUE);
    return new CustomType(TypeName.get(type), ClassName.get(element), maxBytes);
  }

  private TypeMirror box(TypeMirror type) {
    return type.getKind().isPrimitive()
        ? reading.compilation.types.boxedClass((PrimitiveType) type).asType()
        : type;
  }

  /** Returns the {@code T} of a {@code Codec<T>}. */
  private @Nullable TypeMirror subject(TypeMirror codec) {
    if (Unresolved.check(codec).getKind() != TypeKind.DECLARED) {
      return null;
    }
    if (Mirrors.is(codec, Api.CODEC)) {
      List<? extends TypeMirror> arguments = ((DeclaredType) codec).getTypeArguments();
      return arguments.isEmpty() ? null : Unresolved.check(arguments.get(0));
    }
    for (TypeMirror parent : reading.compilation.types.directSupertypes(codec)) {
      TypeMirror subject = subject(parent);
      if (subject != null) {
        return subject;
      }
    }
    return null;
  }

  private WireType refuse(Hint hint, TypeMirror codec, String fault, String remedy) {
    Attributes with = hint.use();
    reading.findings.add(
        with.place(), Problem.BAD_CODEC, with.owner(), Mirrors.name(codec), fault, remedy);
    return Reading.INVALID;
  }
}
