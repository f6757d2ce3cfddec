/** The benchmark program. Each command has a package of its own. */
@NullMarked
package dev.foretick.benchmarks;

import org.jspecify.annotations.NullMarked;
