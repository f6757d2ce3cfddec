package dev.foretick.kryo;

import com.esotericsoftware.kryo.Kryo;
import dev.foretick.codec.Serializer;

/** Makes Kryo, and so KryoNet, use generated serializers. Works with Kryo 2.24 and Kryo 5. */
public final class KryoBridge {
  private KryoBridge() {}

  /**
   * Registers each serializer for its type. A type that {@code kryo} already knows keeps its ID;
   * the others get the next free ones, so both ends must make the same calls in the same order.
   */
  public static void register(Kryo kryo, Serializer<?>... serializers) {
    for (Serializer<?> serializer : serializers) {
      kryo.register(serializer.type(), new SerializerAdapter<>(serializer));
    }
  }
}
