/** The types of a protocol, numbered and laid out for the runtime. */
@NullMarked
package dev.foretick.internal.protocol;

import org.jspecify.annotations.NullMarked;
