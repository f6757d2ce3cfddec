package dev.foretick.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A state's method that supplies, on the server, the input for a tick that has none: {@code
 * SomeCommand method(Step step)}. It overrides {@link Command#whenMissing}, unless it returns null.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface MissingCommand {}
