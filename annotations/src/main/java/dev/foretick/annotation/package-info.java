/** Annotations that tell the processor what to generate for a game's classes. */
@NullMarked
package dev.foretick.annotation;

import org.jspecify.annotations.NullMarked;
