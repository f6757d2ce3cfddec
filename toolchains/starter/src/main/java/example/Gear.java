package example;

class Gear {
  Weapon weapon = Weapon.SWORD;
  final Armor armor = new Armor();
}
