package dev.foretick.it.model;

import dev.foretick.Connection;
import dev.foretick.Disconnect;
import dev.foretick.GameServer;
import dev.foretick.LoginRequest;
import dev.foretick.it.model.Town.Crate;
import dev.foretick.it.model.Town.Letter;
import dev.foretick.it.model.Town.Piece;
import dev.foretick.it.model.Town.Postcard;
import dev.foretick.it.model.Town.Rocket;
import dev.foretick.it.model.Town.Tag;
import dev.foretick.it.model.Town.Walker;
import dev.foretick.it.model.Town.Wave;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;

/** The server's half of a random script. */
final class Director {
  private record UnsentWave(Life life, Wave wave, int tick) {}

  private final Model model;
  private final GameServer server;
  private final SplittableRandom random;
  private final ArrayDeque<LoginRequest> waiting = new ArrayDeque<>();
  private final List<UnsentWave> unsentWaves = new ArrayList<>();
  private boolean isActing = true;

  Director(Model model, GameServer server, int sendInterval, SplittableRandom random) {
    this.model = model;
    this.server = server;
    this.random = random;
    server.onLogin(waiting::add);
    server.onConnect(this::connected);
    server.onDisconnect(this::disconnected);
    server.on(Letter.class, (letter, from) -> model.visit(from.token()).toServer.received(letter));
    server.on(Postcard.class, (card, from) -> model.visit(from.token()).toServer.received(card));
    server.onTick(
        step -> {
          act();
          model.living().forEach(Life::remember);
          addressWaves();
          unsentWaves.removeIf(unsent -> step.tick() - unsent.tick >= sendInterval);
        });
  }

  void stop() {
    isActing = false;
  }

  /** Takes a random turn. Games do so both inside a tick and between updates. */
  void act() {
    if (!waiting.isEmpty() && random.nextInt(4) == 0) {
      answer(waiting.remove());
    }
    if (!isActing) {
      return;
    }
    List<Life> living = model.living();
    List<Visit> connected = model.connected();
    Life life = pick(living);
    Visit visit = pick(connected);
    int roll = random.nextInt(400);
    if (roll < 14 || life == null) {
      spawn(visit);
    } else if (roll < 22) {
      despawn(life);
    } else if (roll < 34) {
      Visit next = random.nextInt(4) == 0 ? null : visit;
      if (!Objects.equals(next, life.controller)) {
        life.passControl(next, newTag());
      }
    } else if (roll < 60) {
      wave(life);
    } else if (roll < 300 || visit == null) {
      change(life, pick(living));
    } else if (roll < 310) {
      toggleSight(visit.with(life));
    } else if (roll < 399) {
      send(visit, connected);
    } else {
      visit.endedByServer = new Disconnect(Disconnect.Reason.KICKED, "Out", newTag());
      visit.connection.kick("Out", visit.endedByServer.token());
      release(visit);
    }
  }

  private void answer(LoginRequest request) {
    Visit visit = model.visit(request.token());
    Promise.check(
        visit.acceptToken == null && visit.endedByServer == null, "a login is asked once", visit);
    if (isActing && random.nextInt(10) == 0) {
      visit.endedByServer = new Disconnect(Disconnect.Reason.REFUSED, "No", newTag());
      request.refuse("No", visit.endedByServer.token());
    } else {
      visit.acceptToken = newTag();
      request.accept(visit.acceptToken);
    }
  }

  private void connected(Connection connection) {
    Visit visit = model.visit(connection.token());
    Promise.check(visit.acceptToken != null, "only who is accepted connects", visit);
    Promise.check(visit.connection == null, "a login connects once", visit);
    visit.connection = connection;
  }

  private void disconnected(Connection connection, Disconnect why) {
    Visit visit = model.visit(connection.token());
    Promise.check(visit.wasEndedOnPurpose(), "a connection lasts", visit, why);
    Promise.check(why.reason() != Disconnect.Reason.VIOLATION, "honest ends pass", visit, why);
    if (why.reason() == Disconnect.Reason.LEFT) {
      Promise.check(visit.leaveToken.equals(why.token()), "a goodbye has its token", visit, why);
    }
    release(visit);
  }

  private void release(Visit visit) {
    for (Life life : model.lives.values()) {
      if (visit.equals(life.controller)) {
        life.controller = null;
      }
    }
  }

  private void spawn(Visit firstController) {
    Piece state = pick(List.of(new Walker(), new Walker(), new Crate(), new Rocket()));
    Tag token = newTag();
    Life life = new Life(server.spawn(state, token), token);
    Promise.check(model.lives.put(life.entity.id(), life) == null, "ids are not reused", life);
    change(life, life);
    if (firstController != null && random.nextBoolean()) {
      life.passControl(firstController, newTag());
    }
    if (random.nextInt(10) == 0) {
      despawn(life);
    }
  }

  private void despawn(Life life) {
    life.remember();
    life.despawnToken = newTag();
    life.entity.despawn(life.despawnToken);
  }

  private void change(Life life, Life friend) {
    Piece piece = life.entity.state();
    piece.version++;
    // Few values, so that fields often return to what a baseline holds.
    for (int fields = random.nextInt(1, 4); fields > 0; fields--) {
      switch (random.nextInt(8)) {
        case 0 -> piece.x = random.nextInt(-1_000, 1_001) / 2f;
        case 1 -> piece.x = random.nextInt(3);
        case 2 -> piece.label = "é".repeat(random.nextInt(random.nextInt(8) == 0 ? 201 : 3));
        case 3 -> piece.friend = random.nextBoolean() ? friend.entity.ref() : null;
        case 4 -> piece.badge = random.nextBoolean() ? new Tag(random.nextInt(3)) : null;
        case 5 -> piece.secret = random.nextInt(1, 4);
        case 6 -> piece.fuel = random.nextInt(60);
        default -> piece.rumour = random.nextInt(1, 4);
      }
    }
    life.remember();
  }

  private void toggleSight(Acquaintance pair) {
    pair.isHidden = !pair.isHidden;
    pair.wasEverHidden = true;
  }

  private void wave(Life life) {
    Wave wave = new Wave(model.nextNumber());
    unsentWaves.add(new UnsentWave(life, wave, server.tick()));
    life.entity.send(wave);
  }

  /** An entity's events go to those who see it at the next send, which may be this tick's. */
  private void addressWaves() {
    for (Visit visit : model.connected()) {
      for (UnsentWave unsent : unsentWaves) {
        Acquaintance pair = visit.with(unsent.life);
        // A despawned entity is not looked for again, so it stays in sight if it was.
        if (!pair.isHidden || visit.equals(unsent.life.controller) || !unsent.life.isAlive()) {
          pair.wavesToClient.add(unsent.wave);
        }
      }
    }
  }

  private void send(Visit one, List<Visit> connected) {
    Object event = randomEvent(model, random);
    List<Visit> audience = new ArrayList<>(connected);
    switch (random.nextInt(3)) {
      case 0 -> server.broadcast(event);
      case 1 -> {
        server.broadcastExcept(one.connection, event);
        audience.remove(one);
      }
      default -> {
        one.connection.send(event);
        audience = List.of(one);
      }
    }
    audience.forEach(visit -> visit.toClient.sent(event));
  }

  /** Returns a postcard, or a letter that now and then is larger than a datagram. */
  static Object randomEvent(Model model, SplittableRandom random) {
    int number = model.nextNumber();
    int length = random.nextInt(random.nextInt(25) == 0 ? 4_000 : 10);
    return random.nextInt(3) == 0
        ? new Postcard(number)
        : new Letter(number, (number + " ").repeat(length / 4));
  }

  private Tag newTag() {
    return new Tag(model.nextNumber());
  }

  private <T> T pick(List<T> choices) {
    return choices.isEmpty() ? null : choices.get(random.nextInt(choices.size()));
  }
}
