package dev.foretick.it.soak;

import static dev.foretick.it.soak.Marathon.check;

import dev.foretick.Disconnect;
import dev.foretick.Entity;
import dev.foretick.GameClient;
import dev.foretick.it.soak.Marathon.Banner;
import dev.foretick.it.soak.Marathon.Cheer;
import dev.foretick.it.soak.Marathon.Letter;
import dev.foretick.it.soak.Marathon.Order;
import dev.foretick.it.soak.Marathon.Runner;
import dev.foretick.it.soak.Marathon.Stride;
import dev.foretick.it.soak.Marathon.Wagon;
import dev.foretick.transport.SimulatedTransport;
import java.util.SplittableRandom;

/** A client that plays. A resident stays connected from start to end, so its numbers wrap. */
final class Entrant {
  final GameClient client;
  final SimulatedTransport socket;
  final boolean isResident;
  Correspondence post = new Correspondence();
  int orders;

  private final Race race;
  private final SplittableRandom random;
  private int strides;
  private int length;

  Entrant(Race race, SimulatedTransport socket, boolean isResident, SplittableRandom random) {
    this.race = race;
    this.socket = socket;
    this.isResident = isResident;
    this.random = random;
    client = GameClient.builder(MarathonProtocol.INSTANCE).transport(socket).build();
    client.onError(Race::fail);
    client.onDisconnect(
        ending -> check(ending.reason() == Disconnect.Reason.LEFT, "nobody is dropped: " + ending));
    client.onInput(Runner.class, this::run);
    client.onInput(Wagon.class, wagon -> wagon.queue(new Stride(0, length)));
    client.onInput(Banner.class, banner -> banner.state().waves += race.isResting() ? 0 : 1);
    client.on(Letter.class, letter -> post.read(letter));
    client.on(Cheer.class, cheer -> post.read(cheer));
    connect();
  }

  void connect() {
    post = new Correspondence();
    orders = 0;
    client.connect(race.address());
  }

  private void run(Entity<Runner> me) {
    if (race.isResting()) {
      length = 0;
    } else if (random.nextInt(8) == 0) {
      length = random.nextInt(4);
    }
    me.queue(new Stride(++strides, length));
    boolean wantsToOrder = !race.isResting() && (isResident || random.nextInt(50) == 0);
    if (wantsToOrder && me.queue(new Order(orders + 1))) {
      orders++;
    }
  }

  void frame() {
    client.update();
    if (client.isConnected() && !race.isResting() && random.nextInt(isResident ? 3 : 30) == 0) {
      post.write(client::send);
    }
    for (Entity<Runner> runner : client.entities(Runner.class)) {
      check(runner.state().mirror == -runner.state().position, "fields change together");
      if (isResident) {
        runner.view();
      }
    }
  }
}
