/** The client: receives entities, predicts or interpolates them, and sends commands. */
@NullMarked
package dev.foretick.internal.client;

import org.jspecify.annotations.NullMarked;
