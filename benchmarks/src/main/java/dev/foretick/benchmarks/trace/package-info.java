/** Reads recorded games from CSV files. */
@NullMarked
package dev.foretick.benchmarks.trace;

import org.jspecify.annotations.NullMarked;
