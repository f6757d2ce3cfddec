package dev.foretick.it.model;

import java.util.Arrays;

/** A check that costs nothing to describe until it fails, since millions of them run. */
final class Promise {
  private Promise() {}

  static void check(boolean isKept, String promise, Object... evidence) {
    if (!isKept) {
      throw new AssertionError("Broken promise: " + promise + " " + Arrays.toString(evidence));
    }
  }
}
