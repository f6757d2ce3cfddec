package manual.kryo;

import com.esotericsoftware.kryo.Kryo;
import dev.foretick.kryo.KryoCodec;
import java.util.ArrayList;

public final class QuestCodec extends KryoCodec<Quest> {
  static final int MAX_BYTES = 500;

  public QuestCodec() {
    super(Quest.class, MAX_BYTES);
  }

  @Override
  protected void register(Kryo kryo) {
    kryo.register(Quest.class);
    kryo.register(ArrayList.class);
  }
}
