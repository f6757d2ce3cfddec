/** Times the generated serializers beside other libraries. */
@NullMarked
package dev.foretick.benchmarks.speed;

import org.jspecify.annotations.NullMarked;
