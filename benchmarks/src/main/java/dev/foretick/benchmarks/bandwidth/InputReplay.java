package dev.foretick.benchmarks.bandwidth;

import dev.foretick.Entity;
import dev.foretick.benchmarks.BenchmarkException;
import dev.foretick.benchmarks.trace.Trace;

/** Plays one player's inputs from a client to a server, one command a tick. */
final class InputReplay {
  /** What the client sent while it played, and how many commands the server never executed. */
  record Result(long bytes, long datagrams, long missing) {
    Result plus(Result other) {
      return new Result(bytes + other.bytes, datagrams + other.datagrams, missing + other.missing);
    }

    double bytesPerDatagram() {
      return (double) bytes / datagrams;
    }
  }

  private static final int SETTLING_SECONDS = 3;

  private final Trace trace;
  private final int player;
  private final InputCheck check;
  private final Session session;
  private final Object seat;
  private final Recorded command;
  private int queued;

  InputReplay(InputGame game, Pace pace, double loss, Trace trace, int player) {
    this.trace = trace;
    this.player = player;
    check = new InputCheck(trace, player);
    session = new Session(game.protocol(), pace, loss, check);
    seat = game.newSeat().get();
    command = game.newCommand().get();
  }

  Result run() {
    session.server.onConnect(connection -> session.server.spawn(seat).assignControl(connection));
    session.runUntil("control", () -> !session.client.entities(seat.getClass()).isEmpty());
    settle();
    long bytes = session.clientSocket.bytesSent();
    long datagrams = session.clientSocket.datagramsSent();
    session.client.onInput(seat.getClass(), this::queueNext);
    while (queued < trace.ticks()) {
      int before = queued;
      session.runUntil("a tick", () -> queued > before);
    }
    bytes = session.clientSocket.bytesSent() - bytes;
    datagrams = session.clientSocket.datagramsSent() - datagrams;
    settle();
    return new Result(bytes, datagrams, check.missing());
  }

  private void settle() {
    session.runFor(SETTLING_SECONDS * session.pace.tickRate());
  }

  private void queueNext(Entity<?> entity) {
    if (queued < trace.ticks()) {
      command.set(trace.row(queued++, player));
      if (!entity.queue(command)) {
        throw new BenchmarkException("the client refused command " + (queued - 1));
      }
    }
  }
}
