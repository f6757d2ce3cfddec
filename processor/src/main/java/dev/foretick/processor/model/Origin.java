package dev.foretick.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;

/**
 * An annotated type, and the classes that are generated beside it.
 *
 * @param isPublic whether the type can be named from any package
 * @param suppressed the warnings that naming the user's types and members would cause
 */
public record Origin(ClassName type, boolean isPublic, List<String> suppressed) {
  public ClassName serializer() {
    return beside(type, "Serializer");
  }

  public ClassName compressor() {
    return beside(type, "DeltaCompressor");
  }

  public ClassName dispatcher() {
    return beside(type, "Dispatcher");
  }

  public ClassName protocol() {
    return beside(type, "Protocol");
  }

  private static ClassName beside(ClassName type, String suffix) {
    return ClassName.get(type.packageName(), String.join("_", type.simpleNames()) + suffix);
  }
}
