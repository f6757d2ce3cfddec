package dev.foretick.internal.frame;

/** A boolean, an integer, an enum code or an entity's id, sent as its distance from the minimum. */
final class IntegerField extends Field {
  private final long min;
  private final long max;
  private final boolean isFlag;

  IntegerField(String name, int slot, int slotCount, long min, long max, boolean isFlag) {
    super(name, slot, slotCount);
    this.min = min;
    this.max = max;
    this.isFlag = isFlag;
  }

  private long get(Slots raw) {
    return slotCount == 1 ? raw.ints[slot] : raw.getLong(slot);
  }

  private void set(Slots raw, long value) {
    if (slotCount == 1) {
      raw.setInt(slot, (int) value);
    } else {
      raw.setLong(slot, value);
    }
  }

  private long clamp(long value) {
    return Math.max(min, Math.min(max, value));
  }

  @Override
  public String show(Slots raw) {
    return isFlag ? String.valueOf(raw.getBoolean(slot)) : String.valueOf(get(raw));
  }

  @Override
  void addLanes(Precision precision, Shape.Builder shape) {
    shape.addCode(this, max - min);
  }

  @Override
  void encode(Slots raw, Precision precision, Slots wire, int lane) {
    long value = get(raw);
    if (value < min || value > max) {
      raw.report(this, name, "is " + value + ", outside its range of " + min + " to " + max);
      value = clamp(value);
    }
    Shape.setCode(wire, lane, value - min, max - min);
  }

  @Override
  void decode(Slots wire, int lane, Precision precision, Slots raw) {
    set(raw, min + Shape.getCode(wire, lane, max - min, name));
  }

  @Override
  void setDefault(Slots raw) {
    set(raw, clamp(0));
  }

  @Override
  void shift(Slots target, Slots from, Slots to, double weight) {
    long way = Math.round(((double) get(to) - (double) get(from)) * weight);
    set(target, clamp(get(target) + way));
  }
}
