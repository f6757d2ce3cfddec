/**
 * What generated code implements and calls. Games do not use it, and it may change in any release:
 * generated code names the version that it needs, and is refused by a runtime without it.
 */
@NullMarked
package dev.foretick.spi;

import org.jspecify.annotations.NullMarked;
