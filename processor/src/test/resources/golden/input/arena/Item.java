package arena;

public enum Item {
  SWORD,
  BOW,
  POTION
}
