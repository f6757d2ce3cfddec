/** Serializers and deltas, which work without a server or a client. */
@NullMarked
package dev.foretick.codec;

import org.jspecify.annotations.NullMarked;
