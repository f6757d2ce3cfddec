package example;

enum Weapon {
  SWORD,
  BOW
}
