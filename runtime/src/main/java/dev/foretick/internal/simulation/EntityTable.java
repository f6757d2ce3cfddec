package dev.foretick.internal.simulation;

import dev.foretick.Entity;
import dev.foretick.EntityRef;
import dev.foretick.internal.protocol.StateKind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * An end's entities, in the order of their ids. Its lists are made anew after a change and never
 * altered, so a loop over one may spawn and despawn.
 */
public final class EntityTable<E extends BaseEntity<?>> {
  private final Map<EntityRef, E> byRef = new HashMap<>();
  private final SortedMap<EntityRef, E> inOrder =
      new TreeMap<>((a, b) -> Integer.compareUnsigned(a.id(), b.id()));
  private final Map<StateKind<?>, List<?>> byKind = new HashMap<>();
  private @Nullable List<E> all;

  public void add(E entity) {
    byRef.put(entity.ref(), entity);
    inOrder.put(entity.ref(), entity);
    changed(entity);
  }

  public void remove(E entity) {
    byRef.remove(entity.ref());
    inOrder.remove(entity.ref());
    changed(entity);
  }

  private void changed(E entity) {
    byKind.remove(entity.kind());
    all = null;
  }

  public @Nullable E get(@Nullable EntityRef ref) {
    return byRef.get(ref);
  }

  public int size() {
    return byRef.size();
  }

  /** Returns the same list until an entity is added or removed. */
  public List<E> all() {
    if (all == null) {
      all = new ArrayList<>(inOrder.values());
    }
    return all;
  }

  @SuppressWarnings("unchecked") // A kind's list holds entities of that kind alone.
  <S> List<Entity<S>> ofKind(StateKind<S> kind) {
    List<?> list = byKind.get(kind);
    if (list == null) {
      List<E> matching = new ArrayList<>(all());
      matching.removeIf(entity -> entity.kind() != kind);
      list = Collections.unmodifiableList(matching);
      byKind.put(kind, list);
    }
    return (List<Entity<S>>) list;
  }
}
