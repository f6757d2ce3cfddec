package dev.foretick.processor.read;

import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** A type is missing, perhaps because another processor has yet to generate it. */
public final class Unresolved extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final String missing;

  Unresolved(String missing) {
    super(missing, null, false, false);
    this.missing = missing;
  }

  /** Returns the words for what is missing. */
  public String missing() {
    return missing;
  }

  static TypeMirror check(TypeMirror type) {
    if (type.getKind() == TypeKind.ERROR) {
      throw new Unresolved("the type " + type);
    }
    return type;
  }
}
