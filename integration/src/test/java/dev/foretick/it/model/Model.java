package dev.foretick.it.model;

import dev.foretick.Entity;
import dev.foretick.it.model.Town.Tag;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What has truly happened in one run, in plain collections. */
final class Model {
  final List<Visit> visits = new ArrayList<>();
  final Map<Integer, Life> lives = new LinkedHashMap<>();
  private int lastNumber;

  /** Returns a number above all before it. */
  int nextNumber() {
    return ++lastNumber;
  }

  Visit newVisit() {
    Visit visit = new Visit(visits.size());
    visits.add(visit);
    return visit;
  }

  Visit visit(Object connectToken) {
    return visits.get(((Tag) connectToken).number());
  }

  Life life(Entity<?> entity) {
    return lives.get(entity.id());
  }

  List<Life> living() {
    return lives.values().stream().filter(Life::isAlive).toList();
  }

  /** Returns the visits that the server holds a connection for. */
  List<Visit> connected() {
    return visits.stream().filter(Visit::isOpenOnServer).toList();
  }
}
