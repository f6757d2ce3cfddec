package dev.foretick.processor.emit;

import dev.foretick.processor.code.Literals;
import dev.foretick.processor.wire.WireType;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** A fingerprint is the first eight bytes of the SHA-256 of a type's signature. */
final class Fingerprints {
  private Fingerprints() {}

  static String literal(WireType type) {
    try {
      byte[] signature = type.signature().getBytes(StandardCharsets.UTF_8);
      byte[] hash = MessageDigest.getInstance("SHA-256").digest(signature);
      return Literals.fingerprint(ByteBuffer.wrap(hash).getLong());
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("Every JDK has SHA-256", e);
    }
  }
}
