package dev.foretick.processor;

import com.google.auto.service.AutoService;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Generates serializers, delta compressors, dispatchers and protocols. */
@AutoService(Processor.class)
@SupportedAnnotationTypes("dev.foretick.annotation.*")
public final class ForetickProcessor extends AbstractProcessor {
  private @Nullable Generator generator;

  /** For the compiler. */
  public ForetickProcessor() {}

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  @SuppressWarnings("DoNotClaimAnnotations") // Unclaimed ones fail a user's -Xlint:all -Werror.
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    if (generator == null) {
      generator = new Generator(processingEnv);
    }
    generator.process(round);
    return true;
  }
}
