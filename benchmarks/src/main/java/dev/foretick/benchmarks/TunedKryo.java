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

  /** Writes integers in as few bytes as they need. */
  public static FieldSerializerConfig smallest() {
    FieldSerializerConfig config = new FieldSerializerConfig();
    config.setFieldsCanBeNull(false);
    config.setFixedFieldTypes(true);
    return config;
  }

  /** Writes integers whole, which is a little quicker. */
  public static FieldSerializerConfig quickest() {
    FieldSerializerConfig config = smallest();
    config.setVariableLengthEncoding(false);
    return config;
  }
}
