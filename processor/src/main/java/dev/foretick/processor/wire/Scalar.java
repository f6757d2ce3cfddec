package dev.foretick.processor.wire;

import com.palantir.javapoet.CodeBlock;
import dev.foretick.processor.code.ClassScope;
import dev.foretick.processor.code.Code;
import dev.foretick.processor.code.Decoder;
import dev.foretick.processor.code.Encoder;
import dev.foretick.processor.code.Site;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A value that is one code of a fixed width, and so can share a word with its neighbours. */
public interface Scalar extends WireType {
  int bits();

  /** Returns the legal values, in words. */
  String range();

  /** Returns the distance between the legal values, if they are quantized. */
  default String step() {
    return "";
  }

  Code encode(ClassScope scope, CodeBlock value, Site site);

  CodeBlock decode(ClassScope scope, Code code, @Nullable CodeBlock current, Site site);

  @Override
  default Scalar exact() {
    return this;
  }

  @Override
  default long minBits() {
    return bits();
  }

  @Override
  default long maxBits() {
    return bits();
  }

  @Override
  default List<Row> rows(Site site) {
    return List.of(new Row(site.path(), range(), step(), Integer.toString(bits())));
  }

  @Override
  default void write(Encoder out, CodeBlock value, Site site) {
    out.put(encode(out.scope(), value, site), bits());
  }

  @Override
  default CodeBlock read(Decoder in, @Nullable CodeBlock current, Site site) {
    return decode(in.scope(), in.take(bits()), current, site);
  }

  @Override
  default CodeBlock readAlone(Decoder in, @Nullable CodeBlock current, Site site) {
    return decode(in.scope(), in.takeAlone(bits()), current, site);
  }
}
