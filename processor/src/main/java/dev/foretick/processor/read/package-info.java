/** Turns the compiler's elements into the model, and reports what has no place in it. */
@NullMarked
package dev.foretick.processor.read;

import org.jspecify.annotations.NullMarked;
