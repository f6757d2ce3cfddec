package dev.foretick.it.view;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs a test that takes {@code (long seed, int interval)} with another seed at each interval. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
@ParameterizedTest(name = "seed {0}, send interval {1}")
@CsvSource({"1,1", "2,2", "3,3"})
@interface EveryInterval {}
