package dev.foretick.spi;

import java.util.Arrays;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * Numbers an enum's constants in the order of their names, so that reordering them changes nothing
 * on the wire. It is a record because the JIT folds the components of a constant one; make it with
 * {@link #of}.
 *
 * <p>A frame holds a code less that of the first declared constant, which makes that constant the
 * value nearest zero, and so the default.
 *
 * @param <E> the enum
 * @param constants the constants, by code
 * @param codes the codes, by ordinal
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and a list would cost a call per field.
public record EnumCodes<E extends Enum<E>>(E[] constants, int[] codes) {
  /** Takes the result of {@code values()}, and the number of constants that the processor saw. */
  public static <E extends Enum<E>> EnumCodes<E> of(E[] values, int count) {
    if (values.length != count) {
      throw new IllegalStateException(
          values.getClass().getComponentType()
              + " had "
              + count
              + " constants when its serializer was generated, and now has "
              + values.length
              + ". Rebuild the code that uses it.");
    }
    Arrays.sort(values, Comparator.comparing(Enum::name));
    int[] codes = new int[count];
    for (int code = 0; code < count; code++) {
      codes[ordinal(values[code])] = code;
    }
    return new EnumCodes<>(values, codes);
  }

  /** Returns a constant's code, and refuses a null in the name of a field. */
  public long encode(@Nullable E constant, String field) {
    return codes[ordinal(Fields.present(constant, field))];
  }

  /** Returns the constant of a code from the wire, and refuses one past the last. */
  public E decode(long code, String field) {
    if (code >= constants.length) {
      throw Fields.pastTheEnd(code, constants.length - 1, field);
    }
    return constants[(int) code];
  }

  /** Returns the least that a frame holds. */
  public int min() {
    return -codes[0];
  }

  /** Returns the most that a frame holds. */
  public int max() {
    return min() + codes.length - 1;
  }

  /** Returns what a frame holds for a constant. */
  public int capture(E constant) {
    return codes[ordinal(constant)] + min();
  }

  /** Returns the constant for what a frame holds. */
  public E restore(int held) {
    return constants[held - min()];
  }

  @SuppressWarnings("EnumOrdinal") // Only an index into this process's own table.
  private static int ordinal(Enum<?> constant) {
    return constant.ordinal();
  }
}
