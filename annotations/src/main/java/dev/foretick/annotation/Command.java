package dev.foretick.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A record or class that is input from an entity's controller. A state executes it in a {@link
 * Replicate} method.
 *
 * <p>Both ends execute a command as it was quantized. It must fit one datagram, so its strings and
 * collections need a {@link MaxLength}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Command {
  /**
   * Whether the server executes it on the first tick after it arrives, whatever tick it was queued
   * for.
   */
  boolean isInstant() default false;

  /** Whether an entity takes at most one command of this type per tick. The server enforces it. */
  boolean frameLimit() default true;

  /**
   * Whether it is sent as its difference from its neighbour in the packet. If no command of a state
   * is, that state goes whole to its controller too.
   */
  boolean deltaCompression() default true;

  /** The number of ticks over which a misprediction fades from the view; 0 snaps. */
  int correctionInterpolation() default 6;

  /** What the server does on a tick for which no command has arrived. */
  WhenMissing whenMissing() default WhenMissing.SKIP;

  /**
   * Whether the controller executes it too, without waiting. If not, it runs only on the server and
   * never expires, which suits a purchase or an order.
   */
  boolean predicted() default true;

  /** Whether it carries the moment that its sender was looking at, for {@code Step.asSeen}. */
  boolean lagCompensated() default false;
}
