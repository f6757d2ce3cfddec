package arena;

import static dev.foretick.annotation.Audience.CONTROLLER_ONLY;

import dev.foretick.Step;
import dev.foretick.annotation.Interpolated;
import dev.foretick.annotation.MaxLength;
import dev.foretick.annotation.MissingCommand;
import dev.foretick.annotation.OnChange;
import dev.foretick.annotation.OnEvent;
import dev.foretick.annotation.OnResult;
import dev.foretick.annotation.Range;
import dev.foretick.annotation.Reconcile;
import dev.foretick.annotation.Replicate;
import dev.foretick.annotation.SendTo;
import dev.foretick.annotation.State;
import java.util.ArrayList;
import java.util.List;

@State
public class Player {
  @Interpolated
  @Range(min = -512, max = 512, step = 0.01)
  final Vector position = new Vector();

  @Range(min = 0, max = 100)
  int health = 100;

  @SendTo(CONTROLLER_ONLY)
  @Range(min = 0, max = 255)
  int gold;

  Item held = Item.SWORD;

  @MaxLength(4)
  @Range(min = -512, max = 512, step = 0.5)
  List<Vector> waypoints = new ArrayList<>();

  transient int flashes;

  @Replicate
  void move(Move input, Step step) {
    position.x += input.x() * 6 * step.deltaSeconds();
    position.y += input.y() * 6 * step.deltaSeconds();
  }

  @Replicate
  boolean buy(Buy input, Step step) {
    if (gold < 10) {
      return false;
    }
    gold -= 10;
    held = input.item();
    return true;
  }

  @Replicate
  void heal(Step step) {
    health = Math.min(100, health + 1);
  }

  @OnResult
  void bought(Buy input, boolean succeeded) {
    flashes += succeeded ? 1 : 0;
  }

  @MissingCommand
  Move wander(Step step) {
    return new Move(1, 0, 0, 0, false, false, false, false, 0);
  }

  @Reconcile
  void stopFlashing() {
    flashes = 0;
  }

  @OnChange({"health", "held"})
  void flash() {
    flashes++;
  }

  @OnEvent
  void onHit(Hit hit) {
    flashes += hit.damage();
  }
}
