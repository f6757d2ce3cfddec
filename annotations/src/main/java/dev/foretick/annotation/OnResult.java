package dev.foretick.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A state's method that hears, on the controller, that the server has executed a command: {@code
 * void method(SomeCommand input, R result)}, or {@code void method(SomeCommand input)} if the
 * {@link Replicate} method is void. It may take a {@code Step} last, to reach its entity and the
 * game.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface OnResult {}
