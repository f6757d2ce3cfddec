package manual.kryo;

import com.esotericsoftware.kryo.Kryo;
import dev.foretick.kryo.KryoBridge;

/** The registrations that a KryoNet game's server and clients share. */
public final class Network {
  private Network() {}

  public static void register(Kryo kryo) {
    kryo.register(ChatLine.class); // still written by Kryo
    KryoBridge.register(kryo, PositionSerializer.INSTANCE);
  }
}
