package dev.foretick.kryo;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.Registration;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.serializers.DefaultArraySerializers.BooleanArraySerializer;
import com.esotericsoftware.kryo.serializers.DefaultArraySerializers.ObjectArraySerializer;
import com.esotericsoftware.kryo.util.DefaultClassResolver;

/** A Kryo for bytes from strangers, which it must read through a {@link BoundedInput}. */
final class GuardedKryo extends Kryo {
  GuardedKryo() {
    super(new RegisteredOnly(), null);
  }

  /** Kryo 5.7 allocates these two kinds of array without showing their length to the input. */
  @Override
  @SuppressWarnings("rawtypes")
  public Serializer<?> getDefaultSerializer(Class type) {
    Serializer<?> serializer = super.getDefaultSerializer(type);
    if (serializer instanceof ObjectArraySerializer) {
      return new ObjectArraySerializer(this, type) {
        @Override
        public Object[] read(Kryo kryo, Input input, Class arrayType) {
          ((BoundedInput) input).countNextArray();
          return super.read(kryo, input, arrayType);
        }
      };
    }
    if (serializer instanceof BooleanArraySerializer) {
      return new BooleanArraySerializer() {
        @Override
        public boolean[] read(Kryo kryo, Input input, Class arrayType) {
          ((BoundedInput) input).countNextArray();
          return super.read(kryo, input, arrayType);
        }
      };
    }
    return serializer;
  }

  /** Kryo would load a class that the bytes name, and only then find it unregistered. */
  private static final class RegisteredOnly extends DefaultClassResolver {
    @Override
    protected Registration readName(Input input) {
      throw new KryoException("The bytes name a class, but only registered IDs are accepted");
    }
  }
}
