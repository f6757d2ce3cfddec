/** The server's view of what each client has, and the snapshots that bring it up to date. */
@NullMarked
package dev.foretick.internal.replication;

import org.jspecify.annotations.NullMarked;
