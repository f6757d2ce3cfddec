package dev.foretick.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The root of a protocol. For a type {@code Arena} this generates {@code ArenaProtocol}, which the
 * server and its clients are built with.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Schema {
  /**
   * The states, events and tokens, from any module and in any order. Commands are found through
   * their states.
   */
  Class<?>[] value();
}
