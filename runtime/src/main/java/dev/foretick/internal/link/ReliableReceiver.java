package dev.foretick.internal.link;

import dev.foretick.codec.BitReader;
import dev.foretick.codec.WireException;
import dev.foretick.internal.delta.Varint;
import java.util.Arrays;

/** Puts a {@link ReliableSender}'s chunks back in order. Memory follows bytes that really came. */
final class ReliableReceiver {
  private static final int MAX_LENGTH_BYTES = 3;
  private static final byte[] ABSENT = {};

  private final ByteQueue stream = new ByteQueue();
  private final byte[][] early = new byte[ReliableSender.WINDOW][];
  private long nextChunk;

  ReliableReceiver() {
    Arrays.fill(early, ABSENT);
  }

  void readChunks(BitReader in) {
    while (in.readBoolean()) {
      int unusedBits = Integer.SIZE - ReliableSender.NUMBER_BITS;
      int ahead =
          (int) (in.readBits(ReliableSender.NUMBER_BITS) - nextChunk) << unusedBits >> unusedBits;
      int max = Math.min(ReliableSender.MAX_CHUNK_BYTES, in.remaining() / Byte.SIZE);
      int length = Varint.read(in, max, "A chunk's length");
      if (ahead >= ReliableSender.WINDOW || length == 0) {
        throw new WireException("A chunk of reliable data is empty or too far ahead");
      }
      if (ahead < 0) {
        in.skipBits(length * Byte.SIZE);
      } else if (ahead > 0) {
        byte[] chunk = new byte[length];
        in.readBytes(chunk, 0, length);
        early[index(nextChunk + ahead)] = chunk;
      } else {
        int offset = stream.append(length);
        in.readBytes(stream.bytes(), offset, length);
        appendEarlyChunks();
      }
    }
  }

  private static int index(long chunk) {
    return (int) chunk & (ReliableSender.WINDOW - 1);
  }

  private void appendEarlyChunks() {
    for (int i = index(++nextChunk); early[i].length > 0; i = index(++nextChunk)) {
      int offset = stream.append(early[i].length);
      System.arraycopy(early[i], 0, stream.bytes(), offset, early[i].length);
      early[i] = ABSENT;
    }
  }

  /** Points {@code into} at the next whole message, if there is one. */
  boolean nextMessage(BitReader into, int maxBytes) {
    int length = 0;
    for (int i = 0; i < stream.size(); i++) {
      int part = stream.bytes()[stream.offset(stream.start() + i)];
      length |= (part & 0x7F) << (7 * i);
      if (length > maxBytes || (part < 0 && i == MAX_LENGTH_BYTES - 1)) {
        throw new WireException("A reliable message is above the limit of " + maxBytes + " bytes");
      }
      if (part >= 0) {
        long body = stream.start() + i + 1;
        if (body + length > stream.end()) {
          return false;
        }
        into.reset(stream.bytes(), stream.offset(body), length);
        stream.dropBefore(body + length);
        return true;
      }
    }
    return false;
  }
}
