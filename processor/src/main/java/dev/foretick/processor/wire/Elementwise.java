package dev.foretick.processor.wire;

import com.palantir.javapoet.CodeBlock;
import dev.foretick.processor.code.Api;
import dev.foretick.processor.code.Decoder;
import dev.foretick.processor.code.Encoder;
import dev.foretick.processor.code.Site;
import org.jspecify.annotations.Nullable;

/** What the loops over arrays, collections and maps share. */
final class Elementwise {
  private Elementwise() {}

  /** Reads a value that has no neighbours, though a composite one keeps its helper method. */
  static CodeBlock read(WireType type, Decoder in, @Nullable CodeBlock current, Site site) {
    return type instanceof Composite
        ? type.read(in, current, site)
        : type.readAlone(in, current, site);
  }

  /** Writes a loop whose elements end up sorted by their bits, whatever order they come in. */
  static void writeSorted(Encoder out, CodeBlock header, Runnable writeElement) {
    CodeBlock sorted =
        out.declare(
            Api.SORTED_ELEMENTS, "sorted", CodeBlock.of("$T.begin(out)", Api.SORTED_ELEMENTS));
    out.block(
        header,
        () -> {
          writeElement.run();
          out.stream("$L.next(out)", sorted);
        });
    out.stream("$L.finish(out)", sorted);
  }
}
