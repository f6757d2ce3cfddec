package dev.foretick.transport;

/** A source of time that never runs backwards. */
@FunctionalInterface
public interface Clock {
  /** Real time, from {@link System#nanoTime()}. */
  Clock SYSTEM = System::nanoTime;

  /** Returns nanoseconds since an arbitrary origin: only differences have a meaning. */
  long nanos();
}
