package dev.foretick;

/**
 * Names an entity in a field of a state, command, event or token. Such a field may always be null.
 *
 * <p>A reference never comes to mean another entity, and resolves to null wherever its entity is
 * despawned, out of sight or still on its way.
 *
 * @param id the entity's {@link Entity#id()}, which is never 0
 */
public record EntityRef(int id) {
  /** Refuses 0, which stands for null on the wire. */
  public EntityRef {
    if (id == 0) {
      throw new IllegalArgumentException("No entity has the id 0: use null for no entity");
    }
  }
}
