package dev.foretick.internal.frame;

/** Hears of illegal values in a frame. If it returns, the value is clamped or left as it was. */
public interface Faults {
  /** For values that the caller can still mend: commands, and a {@code DeltaSender}'s. */
  Faults THROW =
      (field, problem) -> {
        throw new IllegalArgumentException(problem);
      };

  /** For frames whose faults the server reports. */
  Faults IGNORE = (field, problem) -> {};

  /** {@code field} is equal for all faults of one field; {@code problem} names it in words. */
  void report(Object field, String problem);
}
