package dev.foretick.internal.protocol;

import dev.foretick.codec.BitReader;
import dev.foretick.codec.BitWriter;
import dev.foretick.codec.WireException;
import dev.foretick.internal.delta.Varint;

/**
 * The server's reliable messages about entities. A <i>slot</i> numbers an entity, in one role, on
 * one connection. It is used again only after the client has acknowledged its end.
 */
public enum Notice {
  /** Slot, tick, id, state type, spawn token, controlled, whole frame, control token. */
  APPEAR,
  /** Old slot, tick, new slot, controlled, whole frame, control token. */
  CONTROL,
  /** Slot, tick. */
  HIDE,
  /** Slot, tick, whole frame, despawn token. */
  DESPAWN,
  /** Slot, command type, sequence number, whether the method returned, and what. */
  RESULT,
  /** For each shape, whether its codebook changes, and how. */
  CODEBOOKS;

  public static final int SEQUENCE_BITS = 16;

  private static final int KIND_BITS = 3;
  private static final int TICK_BITS = 20;
  private static final Notice[] ALL = values();

  @SuppressWarnings("EnumOrdinal") // Both ends run the same packet format.
  public void write(BitWriter out) {
    out.writeBits(ordinal(), KIND_BITS);
  }

  public static Notice read(BitReader in) {
    int code = (int) in.readBits(KIND_BITS);
    if (code >= ALL.length) {
      throw new WireException("A notice is of no known kind");
    }
    return ALL[code];
  }

  public static void writeTick(long tick, BitWriter out) {
    out.writeBits(tick, TICK_BITS);
  }

  /** A notice is never newer than the packet that completes it. */
  public static long readTick(long packetTick, BitReader in) {
    return packetTick - ((packetTick - in.readBits(TICK_BITS)) & ((1 << TICK_BITS) - 1));
  }

  public static int readSlot(BitReader in) {
    return Varint.read(in, Limits.MAX_SLOTS - 1, "An entity's slot");
  }
}
