package dev.foretick.internal.replication;

import dev.foretick.codec.BitWriter;
import dev.foretick.internal.protocol.Registry;
import dev.foretick.internal.protocol.TickRate;

/** What all of a server's connections share while it sends. */
public final class Replicator {
  final TickRate pace;
  final Codebooks codebooks;
  final Encodings encodings;
  final Entries entries;
  final Meter meter = new Meter();
  final BitWriter notice = new BitWriter();
  private long marks;

  public Replicator(Registry registry, TickRate pace) {
    this.pace = pace;
    codebooks = new Codebooks(registry, pace);
    encodings = new Encodings(pace, codebooks);
    entries = new Entries(encodings);
  }

  public Meter meter() {
    return meter;
  }

  /** Call at each send, after every track is up to date and before any snapshot is written. */
  public void advance(long tick) {
    encodings.advance(tick);
    codebooks.advance(tick / pace.sendInterval());
  }

  /** Returns two new values for {@link Subject#mark}: this one and the next. */
  long newMarks() {
    marks += 2;
    return marks;
  }
}
