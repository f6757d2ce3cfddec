/** Times a crowded server, and counts what it allocates. */
@NullMarked
package dev.foretick.benchmarks.server;

import org.jspecify.annotations.NullMarked;
