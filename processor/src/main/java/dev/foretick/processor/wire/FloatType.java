package dev.foretick.processor.wire;

import com.palantir.javapoet.CodeBlock;
import dev.foretick.processor.code.ClassScope;
import dev.foretick.processor.code.Code;
import dev.foretick.processor.code.Site;
import org.jspecify.annotations.Nullable;

/** A lossless float or double: its IEEE 754 bits. */
public record FloatType(boolean isDouble) implements Real {
  @Override
  public int bits() {
    return isDouble ? Double.SIZE : Float.SIZE;
  }

  @Override
  public String range() {
    return "any " + javaType();
  }

  @Override
  public String signature() {
    return javaType().toString();
  }

  @Override
  public CodeBlock[] details(ClassScope scope) {
    return new CodeBlock[0];
  }

  @Override
  public Code encode(ClassScope scope, CodeBlock value, Site site) {
    return isDouble
        ? Code.simple("$T.doubleToRawLongBits($L)", Double.class, value)
        : Code.compound("$T.floatToRawIntBits($L) & 0xFFFFFFFFL", Float.class, value);
  }

  @Override
  public CodeBlock decode(ClassScope scope, Code code, @Nullable CodeBlock current, Site site) {
    return isDouble
        ? CodeBlock.of("$T.longBitsToDouble($L)", Double.class, code.bare())
        : CodeBlock.of("$T.intBitsToFloat((int) $L)", Float.class, code.operand());
  }
}
