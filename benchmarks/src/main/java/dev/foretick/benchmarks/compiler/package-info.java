/** Times the annotation processor on small and large schemas. */
@NullMarked
package dev.foretick.benchmarks.compiler;

import org.jspecify.annotations.NullMarked;
