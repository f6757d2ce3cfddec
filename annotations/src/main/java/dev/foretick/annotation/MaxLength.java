package dev.foretick.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The bound of a string, in Unicode code points, or of an array, collection or map, in elements.
 * States and commands need it; elsewhere the default is 1,000,000.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.FIELD, ElementType.METHOD})
public @interface MaxLength {
  /** The greatest length; at least 1. */
  int value();

  /** The greatest length of each string or collection inside this collection, if it holds any. */
  int each() default 0;
}
