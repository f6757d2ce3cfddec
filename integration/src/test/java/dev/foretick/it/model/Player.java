package dev.foretick.it.model;

import dev.foretick.Disappearance;
import dev.foretick.Disconnect;
import dev.foretick.Entity;
import dev.foretick.GameClient;
import dev.foretick.it.model.Town.Crate;
import dev.foretick.it.model.Town.Letter;
import dev.foretick.it.model.Town.Order;
import dev.foretick.it.model.Town.Piece;
import dev.foretick.it.model.Town.Poke;
import dev.foretick.it.model.Town.Postcard;
import dev.foretick.it.model.Town.Receipt;
import dev.foretick.it.model.Town.Rocket;
import dev.foretick.it.model.Town.Shout;
import dev.foretick.it.model.Town.Tag;
import dev.foretick.it.model.Town.Walk;
import dev.foretick.it.model.Town.Walker;
import dev.foretick.it.model.Town.Wave;
import dev.foretick.it.rig.Match;
import dev.foretick.it.rig.Seat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;

/** A client's half of a random script, and the checks on all that reaches it. */
final class Player {
  private static final List<Class<? extends Piece>> KINDS =
      List.of(Walker.class, Crate.class, Rocket.class);

  private final Model model;
  private final GameClient client;
  private final SplittableRandom random;
  private final Map<Life, Entity<? extends Piece>> inSight = new LinkedHashMap<>();
  private Visit visit;
  private boolean isActing = true;

  Player(Model model, Seat seat, SplittableRandom random) {
    this.model = model;
    this.client = seat.client();
    this.random = random;
    client.onConnect(
        () ->
            Promise.check(
                visit.acceptToken.equals(client.acceptToken()), "an accept has its token", visit));
    client.onDisconnect(this::disconnected);
    client.on(Letter.class, letter -> visit.toClient.received(letter));
    client.on(Postcard.class, postcard -> visit.toClient.received(postcard));
    client.onCommandFailed((entity, order) -> failed(model.life(entity), (Order) order));
    KINDS.forEach(this::watch);
    seat.machine().onFrame(this::frame);
  }

  private <P extends Piece> void watch(Class<P> kind) {
    client.onAppear(kind, this::appeared);
    client.onDisappear(kind, this::disappeared);
    client.onControlGained(kind, it -> told(it, new Acquaintance.Gained(it.controlToken())));
    client.onControlLost(kind, it -> told(it, new Acquaintance.Lost(it.controlToken())));
    client.onInput(kind, this::queueInput);
  }

  void stop() {
    isActing = false;
  }

  private void frame() {
    inSight.forEach(this::checkState);
    if (visit == null || !visit.isOpenOnClient) {
      if (!isActing || random.nextInt(15) == 0) {
        visit = model.newVisit();
        client.connect(Match.ADDRESS, visit.connectToken);
      }
    } else if (isActing && visit.leaveToken == null && random.nextInt(500) == 0) {
      visit.leaveToken = new Tag(model.nextNumber());
      client.disconnect(visit.leaveToken);
    } else if (isActing && random.nextInt(8) == 0) {
      Object event = Director.randomEvent(model, random);
      if (client.send(event)) {
        visit.toServer.sent(event);
      }
    }
  }

  private void queueInput(Entity<? extends Piece> me) {
    if (!isActing) {
      return;
    }
    Acquaintance pair = visit.with(model.life(me));
    Walk walk = new Walk(random.nextInt(-3, 4), random.nextInt(10) == 0);
    if (random.nextInt(10) > 0
        && (random.nextInt(10) > 0 ? me.queue(walk) : me.queueWithoutRepeat(walk))) {
      pair.walks.put(client.tick() + 1, walk);
      pair.presses += walk.jump() ? 1 : 0;
    }
    while (random.nextInt(4) == 0) {
      int number = model.nextNumber();
      switch (random.nextInt(4)) {
        case 0 -> queue(me, new Poke(number));
        case 1 -> queue(me, new Shout(number));
        case 2 -> queue(me, new Order(number));
        default -> {
          pair.wavesToServer.add(new Wave(number));
          me.send(new Wave(number));
        }
      }
    }
  }

  private void queue(Entity<? extends Piece> me, Object command) {
    if (me.queue(command)) {
      visit.with(model.life(me)).queued.put(command, client.tick() + 1);
      if (command instanceof Order order) {
        visit.openOrders.add(order);
      }
    }
  }

  private void appeared(Entity<? extends Piece> entity) {
    Life life = model.life(entity);
    Promise.check(inSight.put(life, entity) == null, "an entity is here once", life);
    Promise.check(!visit.with(life).hasSeenDespawn, "a despawn is final", life);
    Promise.check(life.spawnToken.equals(entity.spawnToken()), "a spawn has its token", life);
    visit.with(life).hasAppeared = true;
    entity.state().inbox = message -> heard(entity, message);
  }

  private void disappeared(Entity<? extends Piece> entity, Disappearance why) {
    Life life = model.life(entity);
    Acquaintance pair = visit.with(life);
    Promise.check(entity.equals(inSight.remove(life)), "only what is here disappears", life);
    switch (why) {
      case DESPAWNED -> {
        Promise.check(
            life.despawnToken != null && life.despawnToken.equals(entity.despawnToken()),
            "a despawn has its token",
            life);
        Promise.check(pair.owed.isEmpty(), "a despawn comes last", life, pair.owed);
        pair.hasSeenDespawn = true;
      }
      case OUT_OF_SIGHT -> Promise.check(pair.wasEverHidden, "only the rule hides", life);
      case DISCONNECTED -> Promise.check(!client.isConnected(), "the reason is true", life);
    }
  }

  private void heard(Entity<? extends Piece> entity, Object message) {
    if (message instanceof Receipt receipt) {
      Promise.check(visit.openOrders.remove(receipt.order()), "an order has one outcome", receipt);
      told(entity, receipt);
    } else {
      Acquaintance pair = visit.with(model.life(entity));
      Promise.check(
          pair.wavesToClient.contains(message) && pair.wavesHeard.add(message),
          "an entity's event reaches that entity, in sight, at most once",
          entity,
          message);
    }
  }

  private void told(Entity<? extends Piece> entity, Object news) {
    Life life = model.life(entity);
    Object due = visit.with(life).owed.poll();
    Promise.check(entity.equals(inSight.get(life)), "news follows the spawn", life, news);
    Promise.check(news.equals(due), "an entity's news arrives once, in order", life, news, due);
  }

  private void failed(Life life, Order order) {
    Promise.check(visit.openOrders.remove(order), "an order has one outcome", order);
    if (client.isConnected()) {
      Promise.check(visit.with(life).queued.containsKey(order), "a failed order never ran", order);
      visit.failedOrders.add(order);
    }
  }

  private void disconnected(Disconnect why) {
    Promise.check(visit.isOpenOnClient, "a connection ends once", visit, why);
    Promise.check(visit.wasEndedOnPurpose(), "a connection lasts", visit, why);
    boolean isTrue =
        switch (why.reason()) {
          case LEFT -> visit.leaveToken != null;
          // The goodbye was lost.
          case TIMED_OUT, NO_ANSWER -> visit.endedByServer != null;
          default -> why.equals(visit.endedByServer);
        };
    Promise.check(isTrue, "an ending has its reason and token", visit, why);
    visit.isOpenOnClient = false;
  }

  private void checkState(Life life, Entity<? extends Piece> entity) {
    Piece copy = entity.serverState();
    Acquaintance pair = visit.with(life);
    Promise.check(
        life.hasBeen(copy, entity.isControlled()),
        "an entity's fields change together",
        life,
        Snapshot.of(copy, entity.isControlled()));
    Promise.check(copy.version >= pair.newestVersion, "state never goes back", life);
    pair.newestVersion = copy.version;
    Promise.check(
        entity.isControlled() || (copy.secret == 0 && entity.state().secret == 0),
        "hidden fields stay hidden",
        life);
  }

  /** Checks what must hold once the script has stopped and everything has had time to arrive. */
  void checkSettled() {
    Promise.check(client.isConnected() && visit.isOpenOnServer(), "a client gets in", visit);
    visit.toClient.checkDrained();
    visit.toServer.checkDrained();
    for (Life life : model.lives.values()) {
      Acquaintance pair = visit.with(life);
      boolean isMine = visit.equals(life.controller);
      boolean isVisible = life.isAlive() && (isMine || !pair.isHidden);
      Entity<? extends Piece> entity = inSight.get(life);
      Promise.check(isVisible == (entity != null), "a client sees what it may", life, isVisible);
      Promise.check(
          Objects.equals(entity, client.resolve(life.entity.ref())), "references resolve", life);
      Promise.check(pair.owed.isEmpty(), "an entity's news arrives", life, pair.owed);
      Promise.check(
          pair.hasAppeared || pair.wasEverHidden || !life.witnesses.contains(visit),
          "a spawn arrives",
          life);
      if (entity != null) {
        Snapshot truth = Snapshot.of(life.entity.state(), isMine);
        Snapshot copy = Snapshot.of(entity.state(), isMine);
        Promise.check(entity.isControlled() == isMine, "control arrives", life);
        Promise.check(copy.equals(truth), "the latest state arrives", life, copy, truth);
      }
    }
  }
}
