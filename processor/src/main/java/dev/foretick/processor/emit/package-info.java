/** Turns the model into source files. */
@NullMarked
package dev.foretick.processor.emit;

import org.jspecify.annotations.NullMarked;
