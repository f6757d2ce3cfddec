package dev.foretick.internal.frame;

/** How a wire frame holds fractional numbers. */
public enum Precision {
  /** Rounded to their declared steps. */
  QUANTIZED,
  /** To the bit, for an end that goes on simulating from them. */
  EXACT
}
