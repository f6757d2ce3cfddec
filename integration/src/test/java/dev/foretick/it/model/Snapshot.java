package dev.foretick.it.model;

import dev.foretick.EntityRef;
import dev.foretick.it.model.Town.Piece;
import dev.foretick.it.model.Town.Tag;

/** The fields of a piece that one audience receives. */
record Snapshot(
    int version,
    float x,
    String label,
    EntityRef friend,
    Tag badge,
    int privateField,
    int distance,
    int jumps,
    int fuel,
    long digest) {
  static Snapshot of(Piece piece, boolean isForController) {
    return new Snapshot(
        piece.version,
        piece.x,
        piece.label,
        piece.friend,
        piece.badge,
        isForController ? piece.secret : piece.rumour,
        piece.distance,
        piece.jumps,
        piece.fuel,
        piece.digest);
  }
}
