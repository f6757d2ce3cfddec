package dev.foretick.codec;

/** A thread's working memory for the forms of {@link Serializer} that take bytes. */
final class Scratch {
  private static final int MAX_KEPT_BYTES = 1 << 16;
  private static final ThreadLocal<Scratch> KEPT = ThreadLocal.withInitial(Scratch::new);

  final BitWriter writer = new BitWriter();
  final BitReader reader = new BitReader();
  private byte[] bytes = new byte[0];
  private boolean isTaken;

  /** A codec may call a serializer in turn, and then gets memory of its own. */
  static Scratch take() {
    Scratch kept = KEPT.get();
    Scratch scratch = kept.isTaken ? new Scratch() : kept;
    scratch.isTaken = true;
    return scratch;
  }

  byte[] bytes(int length) {
    if (bytes.length < length) {
      bytes = new byte[Math.max(length, 2 * bytes.length)];
    }
    return bytes;
  }

  /** Lets go of memory that one large value made it grow. */
  void release(int bytesUsed) {
    isTaken = false;
    writer.reset();
    if (bytesUsed > MAX_KEPT_BYTES) {
      KEPT.remove();
    }
  }
}
