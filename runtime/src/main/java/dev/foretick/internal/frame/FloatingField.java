package dev.foretick.internal.frame;

import java.util.StringJoiner;

/**
 * One or more floats or doubles. On its own it is lossless; subclasses add a quantized form, and
 * share the exact one.
 */
class FloatingField extends Field {
  private final int parts;
  private final boolean isDouble;

  FloatingField(String name, int slot, int parts, boolean isDouble) {
    super(name, slot, isDouble ? 2 * parts : parts);
    this.parts = parts;
    this.isDouble = isDouble;
  }

  final double get(Slots raw, int part) {
    return isDouble ? raw.getDouble(slot + 2 * part) : raw.getFloat(slot + part);
  }

  final void set(Slots raw, int part, double value) {
    if (isDouble) {
      raw.setDouble(slot + 2 * part, value);
    } else {
      raw.setFloat(slot + part, (float) value);
    }
  }

  final void reportIllegal(Slots raw) {
    raw.report(this, name, "is " + show(raw) + ", which its encoding cannot hold");
  }

  @Override
  public final String show(Slots raw) {
    StringJoiner text = new StringJoiner(", ");
    for (int part = 0; part < parts; part++) {
      text.add(isDouble ? String.valueOf(get(raw, part)) : String.valueOf((float) get(raw, part)));
    }
    return text.toString();
  }

  @Override
  void addLanes(Precision precision, Shape.Builder shape) {
    for (int i = 0; i < slotCount; i++) {
      shape.addCode(this, 0xFFFF_FFFFL);
    }
  }

  @Override
  void encode(Slots raw, Precision precision, Slots wire, int lane) {
    for (int i = 0; i < slotCount; i++) {
      wire.ints[lane + i] = raw.ints[slot + i];
    }
  }

  @Override
  void decode(Slots wire, int lane, Precision precision, Slots raw) {
    for (int i = 0; i < slotCount; i++) {
      raw.setInt(slot + i, wire.ints[lane + i]);
    }
  }

  @Override
  void setDefault(Slots raw) {
    set(raw, 0, 0);
  }

  @Override
  void shift(Slots target, Slots from, Slots to, double weight) {
    double way = (get(to, 0) - get(from, 0)) * weight;
    if (Double.isFinite(way)) {
      set(target, 0, get(target, 0) + way);
    }
  }
}
