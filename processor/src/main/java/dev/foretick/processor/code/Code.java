package dev.foretick.processor.code;

import com.palantir.javapoet.CodeBlock;

/**
 * An expression for a field's bits, as a long.
 *
 * @param isCompound whether it needs parentheses before an operator is applied to it
 */
public record Code(CodeBlock bare, boolean isCompound) {
  public static Code simple(String format, Object... arguments) {
    return new Code(CodeBlock.of(format, arguments), false);
  }

  public static Code compound(String format, Object... arguments) {
    return new Code(CodeBlock.of(format, arguments), true);
  }

  public CodeBlock operand() {
    return isCompound ? CodeBlock.of("($L)", bare) : bare;
  }
}
