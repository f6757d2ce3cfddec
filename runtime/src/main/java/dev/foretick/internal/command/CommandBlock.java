package dev.foretick.internal.command;

import dev.foretick.codec.BitReader;
import dev.foretick.codec.BitWriter;
import dev.foretick.codec.WireException;
import dev.foretick.internal.delta.DeltaCoder;
import dev.foretick.internal.delta.Motion;
import dev.foretick.internal.delta.Varint;
import dev.foretick.internal.frame.FrameRing;
import dev.foretick.internal.frame.Slots;
import dev.foretick.internal.protocol.CommandKind;
import dev.foretick.internal.protocol.Limits;

/**
 * Writes a run of commands of one type, each against the one before it. Inputs jump and then hold,
 * so nothing is extrapolated.
 *
 * <pre>
 * count | age of the first stamp | consecutive 1 | first command, whole
 * then each:  [ticks since the last]  changed 1  [delta]
 * </pre>
 */
public final class CommandBlock {
  /** Takes the commands of a block, in order. */
  public interface Receiver {
    /** {@code command} is a wire frame that the next one overwrites. */
    void accept(CommandKind kind, long stamp, Slots command);
  }

  private CommandBlock() {}

  /**
   * Writes the positions {@code from} to {@code to} of a ring whose stamps are at most {@code
   * tick}.
   */
  public static void write(
      CommandKind kind, FrameRing ring, long from, long to, long tick, BitWriter out) {
    Varint.write(out, (int) (to - from));
    if (from == to) {
      return;
    }
    boolean isConsecutive = true;
    for (long position = from + 1; position < to; position++) {
      isConsecutive &= ring.tick(position) == ring.tick(position - 1) + 1;
    }
    Varint.write(out, (int) (tick - ring.tick(from)));
    out.writeBoolean(isConsecutive);
    for (long position = from; position < to; position++) {
      if (position > from && !isConsecutive) {
        Varint.write(out, (int) (ring.tick(position) - ring.tick(position - 1)));
      }
      if (position == from || !kind.spec().deltaCompression()) {
        DeltaCoder.writeWhole(kind.projection().shape(), ring, position, out, null);
        continue;
      }
      boolean isChanged = !ring.same(position, position - 1);
      out.writeBoolean(isChanged);
      if (isChanged) {
        long last = position - 1;
        DeltaCoder.write(kind.codebook(), ring, position, last, last, Motion.STILL, out, null);
      }
    }
  }

  /** Every command takes at least a bit, so a datagram's size bounds the work. */
  public static void read(CommandKind kind, long tick, BitReader in, Receiver receiver) {
    int count = Varint.read(in, Limits.MAX_WAITING_COMMANDS, "A count of commands");
    if (count == 0) {
      return;
    }
    long stamp = tick - Varint.read(in, Integer.MAX_VALUE, "A command's age");
    boolean isConsecutive = in.readBoolean();
    FrameRing recent = kind.recent();
    Slots command = kind.scratch();
    for (int i = 0; i < count; i++) {
      if (i > 0) {
        stamp += isConsecutive ? 1 : Varint.read(in, Integer.MAX_VALUE, "A command's delay");
      }
      if (stamp > tick) {
        throw new WireException("A command is stamped later than its packet");
      }
      if (i == 0 || !kind.spec().deltaCompression()) {
        DeltaCoder.readWhole(kind.projection().shape(), in, command);
      } else if (in.readBoolean()) {
        long last = recent.newest();
        DeltaCoder.read(kind.codebook(), recent, last, last, Motion.STILL, in, command);
      } else {
        recent.copyTo(recent.newest(), command);
      }
      recent.add(stamp, command);
      receiver.accept(kind, stamp, command);
    }
  }
}
