/** The small shooter whose messages and entities are timed. */
@NullMarked
package dev.foretick.benchmarks.game;

import org.jspecify.annotations.NullMarked;
