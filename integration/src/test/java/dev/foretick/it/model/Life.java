package dev.foretick.it.model;

import static dev.foretick.Step.PLAYER_NOT_PRESENT;

import dev.foretick.Entity;
import dev.foretick.Step;
import dev.foretick.it.model.Town.Order;
import dev.foretick.it.model.Town.Piece;
import dev.foretick.it.model.Town.Poke;
import dev.foretick.it.model.Town.Receipt;
import dev.foretick.it.model.Town.Shout;
import dev.foretick.it.model.Town.Tag;
import dev.foretick.it.model.Town.Walk;
import java.util.HashSet;
import java.util.Set;

/** One entity on the server: all that it has been, and the checks on what it executes. */
final class Life {
  final Entity<Piece> entity;
  final Tag spawnToken;
  Tag despawnToken;
  Visit controller;

  /** The visits that the visibility rule has allowed to see it. */
  final Set<Visit> witnesses = new HashSet<>();

  private final Set<Snapshot> spectatorsHistory = new HashSet<>();
  private final Set<Snapshot> controllersHistory = new HashSet<>();
  private Integer lastWalk;

  Life(Entity<Piece> entity, Tag spawnToken) {
    this.entity = entity;
    this.spawnToken = spawnToken;
    entity.state().inbox = this::waved;
    remember();
  }

  boolean isAlive() {
    return despawnToken == null;
  }

  void remember() {
    spectatorsHistory.add(Snapshot.of(entity.state(), false));
    controllersHistory.add(Snapshot.of(entity.state(), true));
  }

  boolean hasBeen(Piece copy, boolean isForController) {
    return (isForController ? controllersHistory : spectatorsHistory)
        .contains(Snapshot.of(copy, isForController));
  }

  void passControl(Visit next, Tag token) {
    if (controller != null) {
      controller.with(this).owed.add(new Acquaintance.Lost(token));
    }
    controller = next;
    if (next == null) {
      entity.revokeControl(token);
    } else {
      next.with(this).owed.add(new Acquaintance.Gained(token));
      entity.assignControl(next.connection, token);
    }
  }

  private void waved(Object wave) {
    Promise.check(
        controller != null && controller.with(this).wavesToServer.remove(wave),
        "an entity's event comes from its controller, at most once",
        this,
        wave);
  }

  void executed(Object input, Step step) {
    Promise.check(isAlive(), "a despawned entity runs nothing", this, input);
    if (input instanceof Walk walk) {
      walked(walk, step);
      return;
    }
    Promise.check(controller != null, "only a controller's commands run", this, input);
    Acquaintance sender = controller.with(this);
    Integer stamp = sender.queued.remove(input);
    Promise.check(stamp != null, "a command is the controller's and runs once", this, input);
    int number;
    if (input instanceof Order order) {
      number = order.number();
      Promise.check(!controller.failedOrders.contains(order), "a failed order never runs", order);
      sender.owed.add(new Receipt(order, -number));
    } else if (input instanceof Poke poke) {
      number = poke.number();
      Promise.check(step.tick() - stamp >= 0, "only an instant command runs early", poke);
    } else {
      number = ((Shout) input).number();
    }
    Integer before = sender.lastExecuted.put(input.getClass(), number);
    Promise.check(before == null || before < number, "commands run in order", input, before);
  }

  private void walked(Walk walk, Step step) {
    int tick = step.tick();
    Promise.check(lastWalk == null || tick - lastWalk == 1, "one input runs a tick", this, tick);
    lastWalk = tick;
    Promise.check(
        (controller == null) == ((step.inputFlags() & PLAYER_NOT_PRESENT) != 0),
        "the flags say whether a player is present",
        this);
    if (controller == null) {
      Promise.check(!step.isCreated() && !walk.jump(), "input needs a controller", this, walk);
      return;
    }
    Acquaintance sender = controller.with(this);
    if (step.isCreated()) {
      Walk queued = sender.walks.get(tick);
      Promise.check(
          queued != null && queued.pace() == walk.pace() && (walk.jump() || !queued.jump()),
          "an input runs on its own tick",
          this,
          tick,
          walk,
          queued);
    }
    Promise.check(!walk.jump() || sender.presses-- > 0, "a press counts once", this, tick);
  }

  @Override
  public String toString() {
    return entity.toString();
  }
}
