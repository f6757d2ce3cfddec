package dev.foretick.processor.code;

import java.util.Collection;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import javax.lang.model.SourceVersion;

/** Hands out the identifiers of one class or method, so that no user's name causes a clash. */
public final class Names {
  private final Set<String> taken;

  Names(Collection<String> reserved) {
    taken = new HashSet<>(reserved);
  }

  /** Returns {@code wish}, with a number after it if it is taken or is a keyword. */
  String take(String wish) {
    String name = wish;
    for (int number = 2; !SourceVersion.isName(name) || !taken.add(name); number++) {
      name = wish + number;
    }
    return name;
  }

  void release(String name) {
    taken.remove(name);
  }

  public static String capitalize(String name) {
    int first = name.codePointAt(0);
    return Character.toString(Character.toUpperCase(first))
        + name.substring(Character.charCount(first));
  }

  /** A variable that starts in lower case cannot hide a class that generated code calls. */
  static String variable(String name) {
    if (name.equals(name.toUpperCase(Locale.ROOT))) {
      return name.toLowerCase(Locale.ROOT);
    }
    int first = name.codePointAt(0);
    return Character.toString(Character.toLowerCase(first))
        + name.substring(Character.charCount(first));
  }

  static String constant(String name) {
    return name.replaceAll("(?<=[\\p{Ll}\\d])(?=\\p{Lu})", "_").toUpperCase(Locale.ROOT);
  }
}
