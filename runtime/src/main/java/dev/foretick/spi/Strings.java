package dev.foretick.spi;

import dev.foretick.codec.BitReader;
import dev.foretick.codec.BitWriter;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * Writes any string without loss: its length in code points and, unless it is empty, a bit that is
 * 0 for ASCII. ASCII takes seven bits a character. Other text takes two bits for each code point's
 * width, and then 7, 11, 16 or 21 bits.
 */
public final class Strings {
  private static final int ASCII_BITS = 7;
  private static final int ASCII_PER_WORD = Long.SIZE / ASCII_BITS;
  private static final int WIDTH_BITS = 2;
  private static final int[] WIDTHS = {ASCII_BITS, 11, 16, 21};

  private Strings() {}

  /** Writes a string, and refuses a null or one of more than {@code max} code points. */
  public static void write(@Nullable String value, BitWriter out, int max, String field) {
    String text = Fields.present(value, field);
    boolean isAscii = isAscii(text);
    int length = isAscii ? text.length() : text.codePointCount(0, text.length());
    Lengths.write(length, out, max, field);
    if (length == 0) {
      return;
    }
    out.writeBoolean(!isAscii);
    if (isAscii) {
      writeAscii(text, out);
    } else {
      writeCodePoints(text, out);
    }
  }

  /** Reads a string of at most {@code max} code points. */
  public static String read(BitReader in, int max, String field) {
    int length = Lengths.read(in, max, ASCII_BITS, field);
    if (length == 0) {
      return "";
    }
    return in.readBoolean() ? readCodePoints(in, length, field) : readAscii(in, length);
  }

  private static boolean isAscii(String text) {
    int all = 0;
    for (int i = 0; i < text.length(); i++) {
      all |= text.charAt(i);
    }
    return all >>> ASCII_BITS == 0;
  }

  private static void writeAscii(String text, BitWriter out) {
    for (int start = 0; start < text.length(); start += ASCII_PER_WORD) {
      int count = Math.min(ASCII_PER_WORD, text.length() - start);
      long word = 0;
      for (int i = count - 1; i >= 0; i--) {
        word = (word << ASCII_BITS) | text.charAt(start + i);
      }
      out.writeBits(word, count * ASCII_BITS);
    }
  }

  private static String readAscii(BitReader in, int length) {
    byte[] bytes = new byte[length];
    for (int start = 0; start < length; start += ASCII_PER_WORD) {
      int count = Math.min(ASCII_PER_WORD, length - start);
      long word = in.readBits(count * ASCII_BITS);
      for (int i = 0; i < count; i++, word >>>= ASCII_BITS) {
        bytes[start + i] = (byte) (word & 0x7F);
      }
    }
    return new String(bytes, StandardCharsets.ISO_8859_1);
  }

  private static void writeCodePoints(String text, BitWriter out) {
    int index = 0;
    while (index < text.length()) {
      int codePoint = text.codePointAt(index);
      int width = 0;
      while (codePoint >>> WIDTHS[width] != 0) {
        width++;
      }
      out.writeBits(width | ((long) codePoint << WIDTH_BITS), WIDTH_BITS + WIDTHS[width]);
      index += Character.charCount(codePoint);
    }
  }

  private static String readCodePoints(BitReader in, int length, String field) {
    StringBuilder text = new StringBuilder(length);
    for (int i = 0; i < length; i++) {
      long codePoint = in.readBits(WIDTHS[(int) in.readBits(WIDTH_BITS)]);
      text.appendCodePoint((int) Fields.decode(codePoint, 0, Character.MAX_CODE_POINT, field));
    }
    return text.toString();
  }
}
