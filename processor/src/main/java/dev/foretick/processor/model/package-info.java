/** What the user declared, as plain records that are known to be valid. */
@NullMarked
package dev.foretick.processor.model;

import org.jspecify.annotations.NullMarked;
