package dev.foretick.processor.read;

/** An annotation that says how to send a field, and whether anything inside has taken it up. */
final class Hint {
  final Attributes attributes;
  final String needs;
  private boolean isUsed;

  Hint(Attributes attributes, String needs) {
    this.attributes = attributes;
    this.needs = needs;
  }

  Attributes use() {
    isUsed = true;
    return attributes;
  }

  boolean isUsed() {
    return isUsed;
  }
}
