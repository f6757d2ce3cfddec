/** The authoritative server, the predicting client, and what a game sees of them. */
@NullMarked
package dev.foretick;

import org.jspecify.annotations.NullMarked;
