/** Everything that the processor can say to a user, and where it says it. */
@NullMarked
package dev.foretick.processor.diagnostic;

import org.jspecify.annotations.NullMarked;
