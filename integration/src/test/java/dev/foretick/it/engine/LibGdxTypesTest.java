package dev.foretick.it.engine;

import com.badlogic.gdx.math.Vector3;
import java.util.List;

class LibGdxTypesTest extends EngineTypesContract<GdxShip> {
  LibGdxTypesTest() {
    super(GdxShip::new, GdxShipDeltaCompressor.INSTANCE);
  }

  @Override
  int expectedBits() {
    return 5 * NUMBER_BITS + ROTATION_BITS + 4 * CHANNEL_BITS;
  }

  @Override
  void place(GdxShip ship, float x, float turn) {
    ship.position.set(x, 2, 3);
    ship.velocity.set(4, -x);
    ship.rotation.setFromAxisRad(Vector3.Z, turn);
    ship.tint.set(0.1f, 0.2f, 0.3f, 0.4f);
  }

  @Override
  void assertAt(GdxShip ship, float x, float turn) {
    assertNear(ship.position.x, x);
    assertNear(ship.position.y, 2);
    assertNear(ship.position.z, 3);
    assertNear(ship.velocity.x, 4);
    assertNear(ship.velocity.y, -x);
    assertNear(turn(ship), turn);
    assertNear(ship.tint.r, 0.1);
    assertNear(ship.tint.g, 0.2);
    assertNear(ship.tint.b, 0.3);
    assertNear(ship.tint.a, 0.4);
  }

  @Override
  float x(GdxShip ship) {
    return ship.position.x;
  }

  @Override
  float turn(GdxShip ship) {
    return 2 * (float) Math.atan2(ship.rotation.z, ship.rotation.w);
  }

  @Override
  List<Object> parts(GdxShip ship) {
    return List.of(ship.position, ship.velocity, ship.rotation, ship.tint);
  }
}
