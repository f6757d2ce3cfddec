package dev.foretick.internal.frame;

import dev.foretick.annotation.Audience;
import dev.foretick.spi.FrameLayout;

/** One field of a raw frame. Each subclass is everything the runtime knows of one kind of value. */
public abstract class Field implements FrameLayout.Options {
  final String name;
  final int slot;
  final int slotCount;
  Audience audience = Audience.EVERYONE;
  boolean isInterpolated;
  boolean isOneShot;
  boolean isQuiet;

  Field(String name, int slot, int slotCount) {
    this.name = name;
    this.slot = slot;
    this.slotCount = slotCount;
  }

  public String name() {
    return name;
  }

  public int slot() {
    return slot;
  }

  public Audience audience() {
    return audience;
  }

  public boolean isOneShot() {
    return isOneShot;
  }

  @Override
  public Field interpolated() {
    isInterpolated = true;
    return this;
  }

  @Override
  public Field oneShot() {
    isOneShot = true;
    return this;
  }

  @Override
  public Field sendTo(Audience newAudience) {
    audience = newAudience;
    return this;
  }

  /** Says that the field seldom changes, which delta coding assumes until it has learnt better. */
  public Field quiet() {
    isQuiet = true;
    return this;
  }

  public boolean differs(Slots a, Slots b) {
    return !a.sameRange(b, slot, slot + slotCount);
  }

  static boolean anyDiffers(Field[] fields, Slots a, Slots b) {
    for (Field field : fields) {
      if (field.differs(a, b)) {
        return true;
      }
    }
    return false;
  }

  /** Returns the value as text, for diagnostics. */
  public abstract String show(Slots raw);

  abstract void addLanes(Precision precision, Shape.Builder shape);

  /** Leaves the lanes as they were if the value cannot be sent at all. */
  abstract void encode(Slots raw, Precision precision, Slots wire, int lane);

  abstract void decode(Slots wire, int lane, Precision precision, Slots raw);

  /** Stores the legal value nearest zero. */
  abstract void setDefault(Slots raw);

  /** Moves {@code target} by {@code weight} times the way from {@code from} to {@code to}. */
  void shift(Slots target, Slots from, Slots to, double weight) {}
}
