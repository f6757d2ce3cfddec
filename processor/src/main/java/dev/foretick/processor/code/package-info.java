/** The pieces that generated classes are built from: names, constants and method bodies. */
@NullMarked
package dev.foretick.processor.code;

import org.jspecify.annotations.NullMarked;
