package dev.foretick.internal.server;

import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** Makes a connection's secret from what its client repeats, so a challenge needs no state. */
final class Cookies {
  private static final String ALGORITHM = "HmacSHA256";

  private final Mac mac;

  Cookies() {
    byte[] key = new byte[32];
    new SecureRandom().nextBytes(key);
    try {
      mac = Mac.getInstance(ALGORITHM);
      mac.init(new SecretKeySpec(key, ALGORITHM));
    } catch (GeneralSecurityException e) {
      throw new AssertionError("Every Java platform has " + ALGORITHM, e);
    }
  }

  long secret(SocketAddress address, long nonce, long issuedAt) {
    mac.update(ByteBuffer.allocate(2 * Long.BYTES).putLong(nonce).putLong(issuedAt).array());
    return ByteBuffer.wrap(mac.doFinal(address.toString().getBytes(StandardCharsets.UTF_8)))
        .getLong();
  }
}
