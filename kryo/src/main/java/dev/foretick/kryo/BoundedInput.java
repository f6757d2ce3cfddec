package dev.foretick.kryo;

import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.io.Input;

/**
 * Holds the sum of all declared lengths to a limit. Kryo checks each length alone, and some
 * elements take no bytes, so a small list of lists could otherwise claim the limit squared.
 */
final class BoundedInput extends Input {
  private final int maxElements;
  private int elements;

  BoundedInput(byte[] bytes, int maxElements) {
    super(bytes);
    // This also stops a Kryo that is too old to call the two methods below.
    setMaxArraySize(maxElements);
    this.maxElements = maxElements;
  }

  @Override
  public int validateArrayLength(int length, int bytesPerElement) {
    count(length);
    return super.validateArrayLength(length, bytesPerElement);
  }

  @Override
  public int clampSize(int size) {
    count(size);
    return super.clampSize(size);
  }

  /** Counts the array that comes next, without moving on. Kryo writes its length plus one. */
  void countNextArray() {
    int start = position();
    int lengthPlusOne = readVarInt(true);
    setPosition(start);
    if (lengthPlusOne != 0) {
      count(lengthPlusOne - 1);
    }
  }

  private void count(int length) {
    if (length < 0 || length > maxElements - elements) {
      throw new KryoException(
          "A length of "
              + Integer.toUnsignedString(length)
              + " takes the value past its limit of "
              + maxElements
              + " elements");
    }
    elements += length;
  }
}
