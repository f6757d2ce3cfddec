package dev.foretick.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A state's method that advances the simulation. It may be replayed, so it must depend only on the
 * state, its input and the step.
 *
 * <p>{@code R method(SomeCommand input, Step step)} executes a command. Unless it is void, the
 * value that it returns on the server goes to the controller's {@link OnResult} method; annotations
 * such as {@link Range} on the method describe that value. {@code void method(Step step)} runs on
 * every tick, and several of those run in the order of their names.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Replicate {}
