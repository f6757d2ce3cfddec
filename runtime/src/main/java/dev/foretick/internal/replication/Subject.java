package dev.foretick.internal.replication;

import dev.foretick.internal.protocol.Payloads;
import org.jspecify.annotations.Nullable;

/** An entity as replication knows it: its name on the wire, and who has a replica of it. */
public final class Subject {
  final int id;

  /** What stands for the entity in arrays, until its despawn has been announced. */
  final int number;

  final byte[] spawnToken;

  /** The replicas are linked through themselves, so entering sight allocates nothing. */
  @Nullable Replica firstReplica;

  private boolean isDespawned;

  public Subject(int id, Track spectators, byte[] spawnToken) {
    this.id = id;
    this.number = spectators.number();
    this.spawnToken = spawnToken;
  }

  /** Keeps the entity from leaving anyone's sight before {@link #announceDespawn}. */
  public void markDespawned() {
    isDespawned = true;
  }

  boolean isDespawned() {
    return isDespawned;
  }

  public void announceDespawn(long tick, byte[] token) {
    while (firstReplica != null) {
      firstReplica.viewer.despawn(firstReplica, tick, token);
    }
  }

  /** Sends an entity event to all who see the entity. */
  public void send(Payloads.Event event, long tick) {
    for (Replica replica = firstReplica; replica != null; replica = replica.next) {
      replica.viewer.send(event, id, tick);
    }
  }

  @Nullable Replica replicaOf(Viewer viewer) {
    Replica replica = firstReplica;
    while (replica != null && replica.viewer != viewer) {
      replica = replica.next;
    }
    return replica;
  }

  void link(Replica replica) {
    replica.previous = null;
    replica.next = firstReplica;
    if (firstReplica != null) {
      firstReplica.previous = replica;
    }
    firstReplica = replica;
  }

  void unlink(Replica replica) {
    if (replica.previous == null) {
      firstReplica = replica.next;
    } else {
      replica.previous.next = replica.next;
    }
    if (replica.next != null) {
      replica.next.previous = replica.previous;
    }
    replica.previous = null;
    replica.next = null;
  }
}
