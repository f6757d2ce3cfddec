package dev.foretick.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A float or double that wraps after a full turn. It arrives between zero and a full turn, and is
 * blended the short way round.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.FIELD, ElementType.METHOD})
public @interface Angle {
  /** The bits for a full turn: from 1 to 23 for a float, and to 31 for a double. */
  int bits() default 12;

  /** Whether the field is in radians and not in degrees. */
  boolean radians() default false;
}
