package dev.foretick.annotation;

/** What is promised of an event's arrival. */
public enum Delivery {
  /** Exactly once, in the order sent. */
  RELIABLE_ORDERED,

  /** At most once. */
  UNRELIABLE
}
