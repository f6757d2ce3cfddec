/** The annotation processor: it reads and validates the user's types, and emits from a model. */
@NullMarked
package dev.foretick.processor;

import org.jspecify.annotations.NullMarked;
