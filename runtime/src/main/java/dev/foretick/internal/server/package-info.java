/** The server: lets clients in, runs the entities, and decides who sees which. */
@NullMarked
package dev.foretick.internal.server;

import org.jspecify.annotations.NullMarked;
