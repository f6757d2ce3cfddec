package dev.foretick.benchmarks.speed;

import dev.foretick.benchmarks.game.Stance;
import java.util.Arrays;
import org.apache.fory.Fory;
import org.apache.fory.logging.LoggerFactory;
import org.apache.fory.memory.MemoryBuffer;

/** Fory's compiled serializers, in its Java-only mode. It cannot read into an existing object. */
abstract class ForyPacker<T> implements Packer<T> {
  final Fory fory;
  final MemoryBuffer buffer = MemoryBuffer.fromByteArray(Packer.newDatagram());

  ForyPacker(Class<T> type) {
    LoggerFactory.disableLogging();
    fory =
        Fory.builder()
            .withXlang(false)
            .withCompatible(false)
            .withClassVersionCheck(false)
            .withRefTracking(false)
            .withNumberCompressed(false)
            .withCodegen(true)
            .withAsyncCompilation(false)
            .requireClassRegistration(true)
            .build();
    fory.register(Stance.class);
    fory.register(type);
    fory.register(type.arrayType());
    fory.ensureSerializersCompiled();
  }

  /** One call for each message, into a shared buffer. */
  static final class EachMessage<T> extends ForyPacker<T> {
    private final Class<T> type;

    EachMessage(Class<T> type) {
      super(type);
      this.type = type;
    }

    @Override
    public int pack(T[] values, int from, int to) {
      buffer.writerIndex(0);
      for (int i = from; i < to; i++) {
        fory.serialize(buffer, values[i]);
      }
      return buffer.writerIndex();
    }

    @Override
    public void unpack(int length, T[] into, int from, int to) {
      buffer.readerIndex(0);
      for (int i = from; i < to; i++) {
        into[i] = fory.deserialize(buffer, type);
      }
    }
  }

  /** One call for a datagram's messages as an array, which shares Fory's cost per call. */
  static final class WholeArray<T> extends ForyPacker<T> {
    WholeArray(Class<T> type) {
      super(type);
    }

    @Override
    public int pack(T[] values, int from, int to) {
      buffer.writerIndex(0);
      return fory.serialize(buffer, Arrays.copyOfRange(values, from, to)).writerIndex();
    }

    @Override
    public void unpack(int length, T[] into, int from, int to) {
      buffer.readerIndex(0);
      System.arraycopy((Object[]) fory.deserialize(buffer), 0, into, from, to - from);
    }
  }
}
