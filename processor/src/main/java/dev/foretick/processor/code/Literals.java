package dev.foretick.processor.code;

import com.palantir.javapoet.CodeBlock;
import java.math.BigDecimal;
import java.util.HexFormat;
import java.util.Locale;

/** Numbers as they appear in source, tables and messages, whatever the locale. */
public final class Literals {
  private Literals() {}

  /** For people: no exponent unless the number is extreme, and no needless zeros. */
  public static String text(double number) {
    double size = Math.abs(number);
    if (!(size < 1e19) || (size != 0 && size < 1e-12)) {
      return Double.toString(number);
    }
    return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }

  /** An argument for a double parameter. */
  public static String real(double number) {
    String text = text(number);
    return Math.abs(number) > Integer.MAX_VALUE && !text.contains(".") ? text + ".0" : text;
  }

  /** An argument for a long parameter, or for an int parameter if it fits. */
  public static CodeBlock integer(long number) {
    if (number == Long.MIN_VALUE || number == Long.MAX_VALUE) {
      return CodeBlock.of("$T.$L", Long.class, limit(number));
    }
    if (number == Integer.MIN_VALUE || number == Integer.MAX_VALUE) {
      return CodeBlock.of("$T.$L", Integer.class, limit(number));
    }
    return CodeBlock.of("$L$L", number, number == (int) number ? "" : "L");
  }

  /** The mask of the low {@code bits} of a long. */
  public static String mask(int bits) {
    String digits = Long.toHexString(-1L >>> -bits).toUpperCase(Locale.ROOT);
    return bits == 1 ? "1" : "0x" + digits + (bits < Integer.SIZE ? "" : "L");
  }

  public static String fingerprint(long hash) {
    return "0x" + HexFormat.of().withUpperCase().toHexDigits(hash) + "L";
  }

  private static String limit(long number) {
    return number < 0 ? "MIN_VALUE" : "MAX_VALUE";
  }
}
