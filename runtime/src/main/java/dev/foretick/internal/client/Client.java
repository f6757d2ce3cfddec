package dev.foretick.internal.client;

import dev.foretick.Disappearance;
import dev.foretick.Disconnect;
import dev.foretick.Disconnect.Reason;
import dev.foretick.Entity;
import dev.foretick.GameClient;
import dev.foretick.Misprediction;
import dev.foretick.Statistics;
import dev.foretick.annotation.From;
import dev.foretick.internal.link.Farewell;
import dev.foretick.internal.link.Link;
import dev.foretick.internal.link.Session;
import dev.foretick.internal.link.Wire;
import dev.foretick.internal.protocol.Limits;
import dev.foretick.internal.protocol.Payloads;
import dev.foretick.internal.simulation.BaseEndpoint;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The client's loop, and its way from a {@link Dialer} to a {@link Visit} and back to neither. */
public final class Client extends BaseEndpoint<ClientEntity<?>> implements GameClient {
  private final ClientSettings settings;
  private final Wire wire;
  private final Callbacks callbacks = new Callbacks(errors());
  private @Nullable Dialer dialer;
  private @Nullable Visit visit;
  private @Nullable Object acceptToken;
  private Statistics lastStatistics = new Statistics(0, 0, 0, 0, 0, 0, 0, 0);
  private boolean isClosed;
  private long now;

  public Client(ClientSettings settings) {
    super(settings.protocol(), settings.contexts());
    this.settings = settings;
    wire = new Wire(settings.transport());
  }

  Callbacks callbacks() {
    return callbacks;
  }

  @Override
  protected void advance() {
    now = settings.clock().nanos();
    finishVisit();
    for (int left = Limits.MAX_DATAGRAMS_PER_UPDATE; left > 0 && receive(); left--) {
      finishVisit();
    }
    if (visit != null) {
      visit.update(now, settings.timeoutNanos());
      finishVisit();
    } else if (dialer != null) {
      dialer.update(now);
    }
  }

  private boolean receive() {
    if (isClosed || !wire.receive()) {
      return false;
    }
    if (visit != null) {
      visit.receive(now);
    } else if (dialer != null) {
      dialer.receive(now);
    }
    return true;
  }

  void accepted(
      SocketAddress server, Session session, long tick, @Nullable Object token, long roundTrip) {
    Link link = new Link(wire, server, session, false, Link.DEFAULT_BYTES_PER_SECOND, now);
    Timeline timeline = new Timeline(session.pace(), tick, now, roundTrip);
    dialer = null;
    visit = new Visit(this, link, timeline, session.pace(), settings.syncTest());
    acceptToken = token;
    step().setPace(session.pace());
    step().setTick(tick);
    callbacks.connect.fire(this);
  }

  void refused(Disconnect disconnect) {
    dialer = null;
    callbacks.disconnect.fire(disconnect);
  }

  /** A connection that ends in a callback is taken down here, once no loop is in its entities. */
  private void finishVisit() {
    Visit over = visit;
    Disconnect ending = over == null ? null : over.ending();
    if (over != null && ending != null) {
      visit = null;
      lastStatistics = over.statistics();
      table().all().forEach(over::remove);
      callbacks.disconnect.fire(ending);
    }
  }

  @Override
  public void connect(SocketAddress server, @Nullable Object token) {
    if (isClosed || dialer != null || isConnected()) {
      throw new IllegalStateException(
          isClosed ? "The client is closed" : "The client has a connection: disconnect() first");
    }
    if (server instanceof InetSocketAddress inet && inet.isUnresolved()) {
      throw new IllegalArgumentException("No address is known for " + inet.getHostString());
    }
    byte[] bytes = payloads().token(token, Limits.MAX_HANDSHAKE_TOKEN_BYTES);
    dialer = new Dialer(this, wire, Objects.requireNonNull(server), bytes, settings.timeoutNanos());
    acceptToken = null;
  }

  @Override
  public void disconnect(@Nullable Object token) {
    leave("You left the game.", token);
    rethrowUnlessUpdating();
  }

  void leave(String message, @Nullable Object token) {
    Farewell farewell = new Farewell(Reason.LEFT, message, token, payloads());
    if (dialer != null) {
      refused(farewell.disconnect());
    } else if (visit != null) {
      visit.end(farewell, now);
      if (!isUpdating()) {
        finishVisit();
      }
    }
  }

  @Override
  public void close() {
    if (!isClosed) {
      isClosed = true;
      leave("You left the game.", null);
      wire.transport().close();
      rethrowUnlessUpdating();
    }
  }

  @Override
  public boolean isConnected() {
    return visit != null && !visit.isOver();
  }

  @Override
  public @Nullable Object acceptToken() {
    return acceptToken;
  }

  @Override
  public int tickRate() {
    return visit == null ? 0 : visit.pace().perSecond();
  }

  @Override
  public int serverTick() {
    return visit == null ? tick() : (int) visit.serverTick();
  }

  @Override
  public Statistics statistics() {
    return visit == null ? lastStatistics : visit.statistics();
  }

  @Override
  public boolean send(Object event) {
    Payloads.Event encoded = payloads().event(event, From.CLIENT);
    if (visit == null || visit.isOver()) {
      return false;
    }
    visit.send(encoded, 0);
    return true;
  }

  @Override
  public void onConnect(Runnable callback) {
    Objects.requireNonNull(callback, "callback");
    callbacks.connect.add(client -> callback.run());
  }

  @Override
  public void onDisconnect(Consumer<Disconnect> callback) {
    callbacks.disconnect.add(callback);
  }

  @Override
  public <E> void on(Class<E> type, Consumer<? super E> callback) {
    Objects.requireNonNull(callback, "callback");
    registry().checkReceivable(type, From.SERVER);
    callbacks.event.add(
        event -> {
          if (type.isInstance(event)) {
            callback.accept(type.cast(event));
          }
        });
  }

  @Override
  public <S> void onInput(Class<S> type, Consumer<Entity<S>> callback) {
    callbacks.input.add(only(type, callback));
  }

  @Override
  public <S> void onAppear(Class<S> type, Consumer<Entity<S>> callback) {
    callbacks.appear.add(only(type, callback));
  }

  @Override
  public <S> void onDisappear(Class<S> type, BiConsumer<Entity<S>, Disappearance> callback) {
    Objects.requireNonNull(callback, "callback");
    Class<S> listed = registry().state(type).type();
    callbacks.disappear.add(
        about -> {
          if (about.entity().is(listed)) {
            callback.accept(about.entity().as(listed), about.what());
          }
        });
  }

  @Override
  public <S> void onControlGained(Class<S> type, Consumer<Entity<S>> callback) {
    callbacks.controlGained.add(only(type, callback));
  }

  @Override
  public <S> void onControlLost(Class<S> type, Consumer<Entity<S>> callback) {
    callbacks.controlLost.add(only(type, callback));
  }

  /** Throws at once if the schema does not list the class, since the callback would never run. */
  private <S> Consumer<ClientEntity<?>> only(Class<S> type, Consumer<Entity<S>> callback) {
    Objects.requireNonNull(callback, "callback");
    Class<S> listed = registry().state(type).type();
    return entity -> {
      if (entity.is(listed)) {
        callback.accept(entity.as(listed));
      }
    };
  }

  @Override
  public void onCommandFailed(BiConsumer<Entity<?>, Object> callback) {
    Objects.requireNonNull(callback, "callback");
    callbacks.commandFailed.add(about -> callback.accept(about.entity(), about.what()));
  }

  @Override
  public void onMisprediction(Consumer<Misprediction> callback) {
    callbacks.misprediction.add(callback);
  }
}
