package dev.foretick.benchmarks.server;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.FieldSerializer;
import com.esotericsoftware.kryo.unsafe.UnsafeOutput;
import dev.foretick.benchmarks.TunedKryo;
import dev.foretick.benchmarks.game.Player;
import dev.foretick.benchmarks.game.Stance;

/** Merely writes each client's updates with Kryo. It is told for free who sees what. */
final class KryoBroadcast {
  private final Kryo kryo = TunedKryo.create(Stance.class);
  private final FieldSerializer<Player> serializer =
      new FieldSerializer<>(kryo, Player.class, TunedKryo.fields());
  private final Output output = new UnsafeOutput(1 << 14, -1);

  /** Returns the number of bytes written. */
  long write(Player[][] sights) {
    long bytes = 0;
    for (Player[] sight : sights) {
      output.reset();
      for (Player player : sight) {
        serializer.write(kryo, output, player);
      }
      bytes += output.position();
    }
    return bytes;
  }
}
