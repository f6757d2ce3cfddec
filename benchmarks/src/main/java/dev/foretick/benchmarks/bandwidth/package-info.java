/** Plays recorded games through a real server and client, and counts the bits. */
@NullMarked
package dev.foretick.benchmarks.bandwidth;

import org.jspecify.annotations.NullMarked;
