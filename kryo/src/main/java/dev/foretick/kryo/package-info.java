/** Generated serializers inside Kryo and KryoNet, and Kryo inside a field. */
@NullMarked
package dev.foretick.kryo;

import org.jspecify.annotations.NullMarked;
