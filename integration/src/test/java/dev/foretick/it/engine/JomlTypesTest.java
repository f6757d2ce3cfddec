package dev.foretick.it.engine;

import java.util.List;

class JomlTypesTest extends EngineTypesContract<JomlShip> {
  JomlTypesTest() {
    super(JomlShip::new, JomlShipDeltaCompressor.INSTANCE);
  }

  @Override
  int expectedBits() {
    return 8 * NUMBER_BITS + 2 * ROTATION_BITS + 2 * 6;
  }

  @Override
  void place(JomlShip ship, float x, float turn) {
    ship.position.set(x, 2, 3);
    ship.velocity.set(4, -x);
    ship.rotation.rotationZ(turn);
    ship.precisePosition.set(5, 6, x);
    ship.preciseRotation.rotationX(turn);
    ship.cell.set(7, 63);
  }

  @Override
  void assertAt(JomlShip ship, float x, float turn) {
    assertNear(ship.position.x, x);
    assertNear(ship.position.y, 2);
    assertNear(ship.position.z, 3);
    assertNear(ship.velocity.x, 4);
    assertNear(ship.velocity.y, -x);
    assertNear(turn(ship), turn);
    assertNear(ship.precisePosition.distance(5, 6, x), 0);
    assertNear(2 * Math.atan2(ship.preciseRotation.x, ship.preciseRotation.w), turn);
    assertNear(ship.cell.distance(7, 63), 0);
  }

  @Override
  float x(JomlShip ship) {
    return ship.position.x;
  }

  @Override
  float turn(JomlShip ship) {
    return 2 * (float) Math.atan2(ship.rotation.z, ship.rotation.w);
  }

  @Override
  List<Object> parts(JomlShip ship) {
    return List.of(
        ship.position,
        ship.velocity,
        ship.rotation,
        ship.precisePosition,
        ship.preciseRotation,
        ship.cell);
  }
}
