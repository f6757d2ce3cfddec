/** Ways to move datagrams: real UDP, a simulated network, and bad conditions laid over either. */
@NullMarked
package dev.foretick.transport;

import org.jspecify.annotations.NullMarked;
