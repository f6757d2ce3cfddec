/**
 * The authoritative server, the predicting client, and what a game sees of them.
 *
 * <p>Only the runtime implements the interfaces here and creates the records that it hands out.
 * Later releases may add methods and components to them.
 */
@NullMarked
package dev.foretick;

import org.jspecify.annotations.NullMarked;
