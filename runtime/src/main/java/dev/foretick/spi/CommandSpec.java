package dev.foretick.spi;

import dev.foretick.annotation.WhenMissing;
import dev.foretick.codec.DeltaCompressor;
import org.jspecify.annotations.Nullable;

/**
 * A command type as one state handles it.
 *
 * @param compressor the command's generated compressor
 * @param whenMissing as in {@code @Command}
 * @param isInstant as in {@code @Command}
 * @param frameLimit as in {@code @Command}
 * @param deltaCompression as in {@code @Command}
 * @param correctionInterpolation as in {@code @Command}
 * @param predicted as in {@code @Command}
 * @param lagCompensated as in {@code @Command}
 * @param result the codec of what the {@code @Replicate} method returns, or null for void
 * @param resultFingerprint the structure of that result, or 0
 * @param hasResultMethod whether the state has an {@code @OnResult} method for the command
 */
public record CommandSpec(
    DeltaCompressor<?> compressor,
    WhenMissing whenMissing,
    boolean isInstant,
    boolean frameLimit,
    boolean deltaCompression,
    int correctionInterpolation,
    boolean predicted,
    boolean lagCompensated,
    @Nullable ValueCodec<?> result,
    long resultFingerprint,
    boolean hasResultMethod) {

  /** Starts from the defaults of {@code @Command}, so generated code names only what differs. */
  public static Builder of(DeltaCompressor<?> compressor) {
    return new Builder(compressor);
  }

  /** Has one method for each component. */
  public static final class Builder {
    private final DeltaCompressor<?> compressor;
    private WhenMissing whenMissing = WhenMissing.SKIP;
    private boolean isInstant;
    private boolean frameLimit = true;
    private boolean deltaCompression = true;
    private int correctionInterpolation = 6;
    private boolean predicted = true;
    private boolean lagCompensated;
    private @Nullable ValueCodec<?> result;
    private long resultFingerprint;
    private boolean hasResultMethod;

    private Builder(DeltaCompressor<?> compressor) {
      this.compressor = compressor;
    }

    /** As in {@code @Command}. */
    public Builder whenMissing(WhenMissing value) {
      whenMissing = value;
      return this;
    }

    /** As in {@code @Command}. */
    public Builder isInstant(boolean value) {
      isInstant = value;
      return this;
    }

    /** As in {@code @Command}. */
    public Builder frameLimit(boolean value) {
      frameLimit = value;
      return this;
    }

    /** As in {@code @Command}. */
    public Builder deltaCompression(boolean value) {
      deltaCompression = value;
      return this;
    }

    /** As in {@code @Command}. */
    public Builder correctionInterpolation(int ticks) {
      correctionInterpolation = ticks;
      return this;
    }

    /** As in {@code @Command}. */
    public Builder predicted(boolean value) {
      predicted = value;
      return this;
    }

    /** As in {@code @Command}. */
    public Builder lagCompensated(boolean value) {
      lagCompensated = value;
      return this;
    }

    /** The {@code @Replicate} method returns a value of this structure. */
    public Builder returning(ValueCodec<?> codec, long fingerprint) {
      result = codec;
      resultFingerprint = fingerprint;
      return this;
    }

    /** The state has an {@code @OnResult} method for the command. */
    public Builder withResultMethod() {
      hasResultMethod = true;
      return this;
    }

    /** Ends the description. */
    public CommandSpec build() {
      return new CommandSpec(
          compressor,
          whenMissing,
          isInstant,
          frameLimit,
          deltaCompression,
          correctionInterpolation,
          predicted,
          lagCompensated,
          result,
          resultFingerprint,
          hasResultMethod);
    }
  }
}
