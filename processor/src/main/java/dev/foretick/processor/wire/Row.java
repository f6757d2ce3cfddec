package dev.foretick.processor.wire;

import dev.foretick.processor.code.Site;

/** One line of the table that opens a serializer. */
public record Row(String field, String range, String step, String bits) {
  static Row of(Site site, String range, WireType type) {
    long min = type.minBits();
    long max = type.maxBits();
    return new Row(site.path(), range, "", min == max ? "" + min : min + " to " + max);
  }

  static Row of(Site site, String range, long bits) {
    return new Row(site.path(), range, "", Long.toString(bits));
  }
}
