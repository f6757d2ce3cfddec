package dev.foretick;

/** Why an entity is no longer on a client. */
public enum Disappearance {
  /** The server despawned it. */
  DESPAWNED,
  /** It still exists, and appears again if it comes back into sight. */
  OUT_OF_SIGHT,
  /** The connection ended. */
  DISCONNECTED
}
