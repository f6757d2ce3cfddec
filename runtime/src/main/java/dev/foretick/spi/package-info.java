/** What generated code implements and calls. Games do not use it. */
@NullMarked
package dev.foretick.spi;

import org.jspecify.annotations.NullMarked;
