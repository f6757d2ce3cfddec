/** Writes a frame as its difference from frames that the reader has. */
@NullMarked
package dev.foretick.internal.delta;

import org.jspecify.annotations.NullMarked;
