/** One connection's packets: handshake, acknowledgements and reliable messages. */
@NullMarked
package dev.foretick.internal.link;

import org.jspecify.annotations.NullMarked;
