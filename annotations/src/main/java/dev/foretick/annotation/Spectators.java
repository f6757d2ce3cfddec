package dev.foretick.annotation;

/** How clients follow an entity that they do not control. */
public enum Spectators {
  /** They blend received states, slightly in the past. Suits players and NPCs. */
  INTERPOLATE,

  /** They run its forwarded inputs up to their own tick. Suits what the player collides with. */
  PREDICT,

  /**
   * They run its {@code (Step)} method, and hear only of other changes. Suits units and
   * projectiles.
   */
  SIMULATE
}
