package example.shared;

import dev.foretick.EntityRef;
import dev.foretick.annotation.Angle;
import dev.foretick.annotation.Interpolated;
import dev.foretick.annotation.MaxLength;
import dev.foretick.annotation.Range;
import dev.foretick.annotation.Rotation;
import dev.foretick.annotation.State;
import example.library.Element;
import example.library.Spell;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** Has a field of each kind, so that every kind of generated code is compiled and checked. */
@State
public class Tower {
  @interface Nullable {}

  record Quaternion(float x, float y, float z, float w) {}

  boolean isOpen = true;
  byte floors = 3;
  short windows = 40;
  char mark = 'T';
  long stones = 1L << 40;
  double weight = 0.1;
  Integer visitors = 5;
  UUID id = new UUID(1, 2);
  Element element = Element.FIRE;
  Optional<Spell> guard = Optional.of(new Spell.Ward(30, Element.AIR));
  @Nullable EntityRef owner;

  @Interpolated
  @Range(min = 0, max = 100, step = 0.1)
  float height = 12.5f;

  @Angle(bits = 8)
  float vane = 90;

  @Rotation Quaternion tilt = new Quaternion(0, 0, 0, 1);

  @MaxLength(12)
  String name = "Tür";

  @MaxLength(4)
  int[] bells = {1, 2};

  @MaxLength(4)
  byte[] runes = {3};

  @MaxLength(4)
  final List<Spell> books = new ArrayList<>();

  @MaxLength(4)
  final Set<Element> wards = new HashSet<>();

  @MaxLength(4)
  final Map<Element, Integer> stock = new HashMap<>();

  public Tower() {
    books.add(new Spell.Charm("open"));
    wards.add(Element.WATER);
    wards.add(Element.AIR);
    stock.put(Element.EARTH, 2);
    stock.put(Element.FIRE, 9);
  }
}
