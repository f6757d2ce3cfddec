package dev.foretick.annotation;

/** Which of the clients that see an entity receive a field. */
public enum Audience {
  /** All of them. */
  EVERYONE,

  /** All but the controller, whose own value is therefore never corrected. */
  EVERYONE_BUT_CONTROLLER,

  /** Only the controller. */
  CONTROLLER_ONLY
}
