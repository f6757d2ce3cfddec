package dev.foretick.it.fuzz;

import dev.foretick.codec.BitReader;
import dev.foretick.codec.BitWriter;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A fuzzer's input, read as changes to an honest run of messages. Random bytes seldom get past a
 * header, while a changed message is legal up to the change. Changes count in bits, as fields do.
 */
final class Edits {
  private static final int EDIT_BYTES = 9;
  private static final int MAX_WIDTH = 32;
  private static final int MAX_LOSSES = 8;

  private enum Kind {
    FLIP,
    OVERWRITE,
    INSERT,
    DELETE,
    /** Goes on with the bits of an earlier message. */
    SPLICE,
    /** Goes on with the rest of the fuzzer's input. */
    REPLACE_REST,
    LOSE
  }

  private record Edit(int message, Kind kind, int position, int width, int value, int inputEnd) {}

  private final byte[] input;
  private final List<Edit> edits = new ArrayList<>();
  private final List<byte[]> earlier = new ArrayList<>();
  private int lastChanged;
  private int loseUntil;

  Edits(byte[] input, int messages) {
    this.input = input;
    ByteBuffer in = ByteBuffer.wrap(input);
    Kind kind = null;
    while (in.remaining() >= EDIT_BYTES && kind != Kind.REPLACE_REST) {
      int message = Byte.toUnsignedInt(in.get()) % messages;
      kind = Kind.values()[Byte.toUnsignedInt(in.get()) % Kind.values().length];
      int position = in.getChar();
      int width = 1 + Byte.toUnsignedInt(in.get()) % MAX_WIDTH;
      lastChanged = Math.max(lastChanged, message);
      edits.add(new Edit(message, kind, position, width, in.getInt(), in.position()));
    }
  }

  /** Returns how many messages have passed since the last that was changed. */
  int messagesSinceLastChange() {
    return edits.isEmpty() ? 0 : earlier.size() - 1 - lastChanged;
  }

  /** Returns the next message with its changes, or null if it is lost. */
  byte @Nullable [] apply(byte[] honest) {
    int index = earlier.size();
    earlier.add(honest);
    byte[] message = honest;
    for (Edit edit : edits) {
      if (edit.message == index && edit.kind == Kind.LOSE) {
        loseUntil = index + 1 + edit.width % MAX_LOSSES;
      } else if (edit.message == index) {
        message = change(message, edit);
      }
    }
    return index < loseUntil ? null : message;
  }

  private byte[] change(byte[] message, Edit edit) {
    BitReader in = reader(message, 0);
    BitWriter out = new BitWriter();
    copy(in, edit.position % Math.max(1, in.remaining()), out);
    int width = Math.min(edit.width, in.remaining());
    switch (edit.kind) {
      case FLIP -> out.writeBoolean(width > 0 && !in.readBoolean());
      case OVERWRITE -> out.writeBits(in.readBits(width) ^ edit.value, width);
      case INSERT -> out.writeBits(edit.value, edit.width);
      case DELETE -> in.skipBits(width);
      case SPLICE -> {
        in = reader(earlier.get((edit.value & 0xFF) % earlier.size()), 0);
        int from = edit.width % 2 == 0 ? out.bitLength() : edit.value >>> Byte.SIZE;
        in.skipBits(from % Math.max(1, in.remaining()));
      }
      default -> in = reader(input, edit.inputEnd);
    }
    copy(in, in.remaining(), out);
    return out.toByteArray();
  }

  static BitReader reader(byte[] bytes, int offset) {
    BitReader in = new BitReader();
    in.reset(bytes, offset, bytes.length - offset);
    return in;
  }

  private static void copy(BitReader in, int bits, BitWriter out) {
    for (int left = bits; left > 0; left -= Long.SIZE) {
      int count = Math.min(left, Long.SIZE);
      out.writeBits(in.readBits(count), count);
    }
  }
}
