package dev.foretick.benchmarks;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.serializers.FieldSerializer.FieldSerializerConfig;

/** Kryo with everything turned off that a game's flat messages do not need. */
public final class TunedKryo {
  private TunedKryo() {}

  public static Kryo create(Class<?>... types) {
    Kryo kryo = new Kryo();
    kryo.setReferences(false);
    kryo.setAutoReset(false);
    kryo.setOptimizedGenerics(false);
    for (Class<?> type : types) {
      kryo.register(type);
    }
    return kryo;
  }

  public static FieldSerializerConfig fields() {
    FieldSerializerConfig config = new FieldSerializerConfig();
    config.setFieldsCanBeNull(false);
    config.setFixedFieldTypes(true);
    return config;
  }
}
