package dev.foretick.spi;

import dev.foretick.EntityRef;
import org.jspecify.annotations.Nullable;

/**
 * An object's fields, exactly as they were, in the slots that its {@link FrameLayout} gave them.
 *
 * <p>Generated code only copies. Range checks, quantizing, deltas and blending are the runtime's.
 */
public interface Frame {
  /**
   * Guards the capture of a nested object, box or enum that must not be null. For a null this
   * reports {@code name}, the path from the type, and the slots keep their last values.
   */
  boolean isPresent(@Nullable Object value, String name);

  /** Stores a boolean. */
  void setBoolean(int slot, boolean value);

  /** Stores an int, a narrower integer or an enum constant's code. */
  void setInt(int slot, int value);

  /** Stores a long in two slots. */
  void setLong(int slot, long value);

  /** Stores a float. */
  void setFloat(int slot, float value);

  /** Stores a double in two slots. */
  void setDouble(int slot, double value);

  /** Stores a reference. */
  void setReference(int slot, @Nullable EntityRef value);

  /**
   * Stores a value whose size varies. If the codec refuses it, or a null, that is reported and the
   * slot keeps its last value.
   */
  <T extends @Nullable Object> void setValue(int slot, ValueCodec<T> codec, T value);

  /** Loads a boolean. */
  boolean getBoolean(int slot);

  /** Loads an int, a narrower integer or an enum constant's code. */
  int getInt(int slot);

  /** Loads a long. */
  long getLong(int slot);

  /** Loads a float. */
  float getFloat(int slot);

  /** Loads a double. */
  double getDouble(int slot);

  /** Loads a reference, and returns {@code current} itself if that is equal. */
  @Nullable EntityRef getReference(int slot, @Nullable EntityRef current);

  /** Loads a value whose size varies, and returns {@code current} itself if that is equal. */
  <T extends @Nullable Object> T getValue(int slot, ValueCodec<T> codec, @Nullable T current);
}
