package dev.foretick.processor.wire;

import com.palantir.javapoet.CodeBlock;
import dev.foretick.processor.code.Api;
import dev.foretick.processor.code.Body;
import dev.foretick.processor.code.Options;
import dev.foretick.processor.code.Site;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A field of a record or class.
 *
 * @param getter the method that returns it, or null if the field itself is visible
 * @param setter the method that sets it, if {@code store} is {@link Store#SETTER}
 */
public record Member(
    String name,
    WireType type,
    Options options,
    @Nullable String getter,
    Store store,
    @Nullable String setter) {

  /** How a value gets into the field of an existing object. */
  public enum Store {
    FIELD,
    SETTER,
    /** The field is final, and the object in it is filled. */
    FILL,
    /** The field is final, and the collection in it is emptied and filled. */
    REFILL,
    /** The field is final, and the array in it is overwritten. */
    COPY,
    /** Only together with the other fields. */
    NONE
  }

  Member exact() {
    return new Member(name, type.exact(), options, getter, store, setter);
  }

  Site site(Site owner) {
    return owner.field(name, options);
  }

  CodeBlock get(CodeBlock object) {
    return getter == null
        ? CodeBlock.of("$L.$N", object, name)
        : CodeBlock.of("$L.$N()", object, getter);
  }

  void set(Body<?> body, CodeBlock object, CodeBlock value, Site site) {
    switch (store) {
      case FIELD -> body.add("$L.$N =$W$L", object, name, value);
      case SETTER -> body.add("$L.$N($L)", object, Objects.requireNonNull(setter), value);
      case REFILL -> body.add("$T.refill($L,$W$L)", Api.FIELDS, get(object), value);
      case COPY ->
          body.add(
              "$1T.arraycopy($2L, 0, $3L, 0,$W$4T.fittingLength($2L.length, $3L.length, $5S))",
              System.class,
              body.hold(type.javaType(), name, value),
              get(object),
              Api.FIELDS,
              site.label());
      case FILL, NONE -> {}
    }
  }
}
