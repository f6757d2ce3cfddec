package dev.foretick.processor.read;

import com.palantir.javapoet.TypeName;
import dev.foretick.processor.code.Literals;
import dev.foretick.processor.diagnostic.Findings;
import dev.foretick.processor.diagnostic.Problem;
import dev.foretick.processor.wire.AngleType;
import dev.foretick.processor.wire.BooleanType;
import dev.foretick.processor.wire.FloatType;
import dev.foretick.processor.wire.IntegerType;
import dev.foretick.processor.wire.RangedFloatType;
import dev.foretick.processor.wire.Scalar;
import java.util.stream.Stream;

/** Reads a primitive, with its {@code @Range} or {@code @Angle}. */
final class NumberReader {
  /** Quantizing a double does its arithmetic in doubles, which costs a few of their last bits. */
  private static final int DOUBLE_SLACK = 8;

  private final Findings findings;

  NumberReader(Findings findings) {
    this.findings = findings;
  }

  Scalar read(TypeName primitive, Hints hints) {
    if (primitive.equals(TypeName.BOOLEAN)) {
      return new BooleanType();
    }
    Hint number = hints.number();
    boolean isAngle = number != null && number.attributes.annotation().equals("Angle");
    boolean isDouble = primitive.equals(TypeName.DOUBLE);
    if (!isDouble && !primitive.equals(TypeName.FLOAT)) {
      IntegerType whole = IntegerType.whole(primitive);
      return number == null || isAngle ? whole : integer(whole, number.use());
    }
    FloatType whole = new FloatType(isDouble);
    if (number == null) {
      return whole;
    }
    if (hints.step() != null) {
      hints.step().use();
    }
    return isAngle ? angle(whole, number.use()) : real(whole, number.use());
  }

  /** Returns an attribute, or reports it and returns {@code min} if it is out of bounds. */
  int bounded(Attributes attributes, String name, int min, int max) {
    int value = attributes.integer(name);
    if (value >= min && value <= max) {
      return value;
    }
    String legal = max == Integer.MAX_VALUE ? "at least " + min : "from " + min + " to " + max;
    findings.add(
        attributes.place(),
        Problem.ATTRIBUTE_OUT_OF_BOUNDS,
        attributes.owner(),
        attributes.annotation(),
        name,
        value,
        legal);
    return min;
  }

  private Scalar angle(FloatType whole, Attributes angle) {
    int bits = bounded(angle, "bits", 1, whole.isDouble() ? 31 : 23);
    return new AngleType(whole.isDouble(), bits, angle.flag("radians"), angle.field());
  }

  private Scalar integer(IntegerType whole, Attributes range) {
    double min = range.real("min");
    double max = range.real("max");
    if (min > max) {
      report(range, Problem.RANGE_INVERTED, "at most max");
    } else if (min != Math.rint(min)
        || max != Math.rint(max)
        || min < (double) whole.min()
        || max > (double) whole.max()) {
      String holds = "whole numbers from " + whole.min() + " to " + whole.max();
      report(range, Problem.RANGE_OUTSIDE_TYPE, whole.javaType(), holds);
    } else {
      return new IntegerType(whole.javaType(), (long) min, (long) max);
    }
    return whole;
  }

  private Scalar real(FloatType whole, Attributes range) {
    double min = range.real("min");
    double max = range.real("max");
    double step = range.real("step");
    double far = Math.max(Math.abs(min), Math.abs(max));
    double finest =
        whole.isDouble() ? DOUBLE_SLACK * Math.ulp(far) : Math.ulp(Math.nextDown((float) far));
    if (!(far <= (whole.isDouble() ? Double.MAX_VALUE / 2 : Float.MAX_VALUE))) {
      report(
          range, Problem.RANGE_OUTSIDE_TYPE, whole.javaType(), "finite numbers of a smaller size");
    } else if (min >= max) {
      report(range, Problem.RANGE_INVERTED, "less than max for a " + whole.javaType());
    } else if (!(step >= Double.MIN_NORMAL) || Double.isInfinite(step)) {
      findings.add(range.place(), Problem.STEP_MISSING, range.owner(), whole.javaType());
    } else if (step < finest) {
      findings.add(
          range.place(),
          Problem.STEP_TOO_FINE,
          range.owner(),
          Literals.text(step),
          whole.javaType(),
          Literals.text(far),
          Literals.text(finest));
    } else {
      return new RangedFloatType(whole.isDouble(), min, max, step, range.field());
    }
    return whole;
  }

  private void report(Attributes range, Problem problem, Object... details) {
    Stream<Object> culprit =
        Stream.of(
            range.owner(), Literals.text(range.real("min")), Literals.text(range.real("max")));
    findings.add(range.place(), problem, Stream.concat(culprit, Stream.of(details)).toArray());
  }
}
