package dev.foretick.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A unit quaternion: any type whose fields are the floats or doubles x, y, z and w. Its three
 * smallest parts are sent. It arrives normalized, and perhaps negated, which is the same rotation.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.FIELD, ElementType.METHOD})
public @interface Rotation {
  /** The bits for each of the three parts, from 4 to 20. Two more name the largest part. */
  int bits() default 10;
}
