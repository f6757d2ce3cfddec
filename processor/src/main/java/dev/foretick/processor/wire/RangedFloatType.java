package dev.foretick.processor.wire;

import com.palantir.javapoet.CodeBlock;
import dev.foretick.processor.code.Api;
import dev.foretick.processor.code.ClassScope;
import dev.foretick.processor.code.Code;
import dev.foretick.processor.code.Literals;
import dev.foretick.processor.code.Site;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A float or double that is sent as a number of steps.
 *
 * @param field the field that carries the annotation, which names the constant
 */
public record RangedFloatType(
    boolean isDouble, double min, double max, double stepSize, String field) implements Real {

  /** Agrees with the runtime's {@code FloatRange}, which the processor does not depend on. */
  @Override
  public int bits() {
    long first = -stepsToCover(-min);
    long last = Math.max(first + 1, stepsToCover(max));
    return Bits.width(last - first);
  }

  private long stepsToCover(double end) {
    double steps = end / stepSize;
    return (long) Math.ceil(steps - 4 * Math.ulp(steps));
  }

  @Override
  public String range() {
    return Literals.text(min) + " to " + Literals.text(max);
  }

  @Override
  public String step() {
    return Literals.text(stepSize);
  }

  /** In hexadecimal, because JDKs differ in how they print some doubles in decimal. */
  @Override
  public String signature() {
    return Stream.of(min, max, stepSize)
        .map(Double::toHexString)
        .collect(Collectors.joining(",", javaType() + "(", ")"));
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
    return narrow(CodeBlock.of("$L.decode($L,$W$S)", quantizer(scope), code.bare(), site.label()));
  }

  private CodeBlock quantizer(ClassScope scope) {
    CodeBlock range =
        CodeBlock.of(
            "$T.of($L, $L, $L)",
            Api.FLOAT_RANGE,
            Literals.real(min),
            Literals.real(max),
            Literals.real(stepSize));
    return scope.constant(Api.FLOAT_RANGE, field + "_range", range);
  }
}
