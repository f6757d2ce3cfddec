package dev.foretick.processor.wire;

import com.palantir.javapoet.CodeBlock;
import dev.foretick.processor.code.Api;
import dev.foretick.processor.code.ClassScope;
import dev.foretick.processor.code.Code;
import dev.foretick.processor.code.Site;
import org.jspecify.annotations.Nullable;

/**
 * A float or double that is sent as a share of a full turn.
 *
 * @param field the field that carries the annotation, which names the constant
 */
public record AngleType(boolean isDouble, int bits, boolean isRadians, String field)
    implements Real {

  @Override
  public String range() {
    return "angle in " + unit();
  }

  @Override
  public String step() {
    return "1/" + (1L << bits) + " turn";
  }

  @Override
  public String signature() {
    return javaType() + "(" + unit() + "," + bits + ")";
  }

  @Override
  public CodeBlock[] details(ClassScope scope) {
    return new CodeBlock[] {quantizer(scope)};
  }

  @Override
  public Code encode(ClassScope scope, CodeBlock value, Site site) {
    return Code.simple("$L.encode($L,$W$S)", quantizer(scope), value, site.label());
  }

  @Override
  public CodeBlock decode(ClassScope scope, Code code, @Nullable CodeBlock current, Site site) {
    return narrow(CodeBlock.of("$L.decode((int) $L)", quantizer(scope), code.operand()));
  }

  private String unit() {
    return isRadians ? "radians" : "degrees";
  }

  private CodeBlock quantizer(ClassScope scope) {
    CodeBlock range = CodeBlock.of("$T.$N($L)", Api.ANGLE_RANGE, unit(), bits);
    return scope.constant(Api.ANGLE_RANGE, field + "_range", range);
  }
}
