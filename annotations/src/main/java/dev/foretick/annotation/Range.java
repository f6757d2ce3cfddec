package dev.foretick.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The bounds and precision of a number. On a vector, array or collection it applies to each number
 * inside that has no annotation of its own.
 *
 * <p>A float or double is clamped to the range and sent as the nearest multiple of the step, so
 * zero and both ends are exact. An integer outside its range is refused, as is a NaN.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.FIELD, ElementType.METHOD})
public @interface Range {
  /** The smallest value. */
  double min();

  /** The largest value. */
  double max();

  /** The precision. A float or double needs one, and an integer takes none. */
  double step() default 0;
}
