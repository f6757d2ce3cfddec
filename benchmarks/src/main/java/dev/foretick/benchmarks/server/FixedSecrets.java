package dev.foretick.benchmarks.server;

import java.security.Provider;
import java.security.SecureRandomSpi;
import java.security.Security;
import java.util.Arrays;
import java.util.function.Supplier;

/** Gives every server of the benchmark the same key, so that recorded datagrams fit them all. */
final class FixedSecrets extends Provider {
  private static final long serialVersionUID = 1;
  private static final String NAME = "FixedSecrets";

  private FixedSecrets() {
    super(NAME, "1", "A SecureRandom that gives only zeros");
    putService(
        new Service(this, "SecureRandom", NAME, Zeros.class.getName(), null, null) {
          @Override
          public Object newInstance(Object parameter) {
            return new Zeros();
          }
        });
  }

  static <T> T whileCalling(Supplier<T> work) {
    Security.insertProviderAt(new FixedSecrets(), 1);
    try {
      return work.get();
    } finally {
      Security.removeProvider(NAME);
    }
  }

  private static final class Zeros extends SecureRandomSpi {
    private static final long serialVersionUID = 1;

    @Override
    protected void engineSetSeed(byte[] seed) {}

    @Override
    protected void engineNextBytes(byte[] bytes) {
      Arrays.fill(bytes, (byte) 0);
    }

    @Override
    protected byte[] engineGenerateSeed(int length) {
      return new byte[length];
    }
  }
}
