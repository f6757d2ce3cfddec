/** One strategy for each kind of value: its size, its bits, and its place in a frame. */
@NullMarked
package dev.foretick.processor.wire;

import org.jspecify.annotations.NullMarked;
