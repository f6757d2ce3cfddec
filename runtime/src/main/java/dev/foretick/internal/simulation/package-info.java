/** What a server and a client share: entities, the order of a tick, and calls into the game. */
@NullMarked
package dev.foretick.internal.simulation;

import org.jspecify.annotations.NullMarked;
