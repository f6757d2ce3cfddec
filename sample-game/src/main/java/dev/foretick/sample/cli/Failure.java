package dev.foretick.sample.cli;

/** Something that the user can put right, told in one line. */
final class Failure extends RuntimeException {
  private static final long serialVersionUID = 1;

  Failure(String message) {
    super(message);
  }

  static void checkRange(String option, double value, int min, int max) {
    if (!(value >= min && value <= max)) {
      throw new Failure(option + " must be from " + min + " to " + max);
    }
  }
}
