package dev.foretick.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Writes a field, or each element of it, with your own {@code dev.foretick.codec.Codec}. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.FIELD, ElementType.METHOD})
public @interface With {
  /** The codec: a thread-safe class with a constructor that takes nothing. */
  Class<?> value();

  /**
   * The most that the codec writes for one value, which is enforced. States and commands need it;
   * elsewhere the default is 1,000,000.
   */
  int maxBytes() default 0;
}
