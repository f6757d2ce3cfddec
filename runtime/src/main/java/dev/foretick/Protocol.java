package dev.foretick;

import dev.foretick.internal.protocol.Registry;
import dev.foretick.spi.Catalog;

/**
 * The types that a game's server and clients exchange. Generated as {@code <Schema>Protocol} from a
 * {@code @Schema}.
 */
public abstract class Protocol {
  private final Class<?> schema;

  /** For generated code. */
  protected Protocol(Class<?> schema) {
    this.schema = schema;
  }

  /** Returns the type that carries the {@code @Schema}. */
  public final Class<?> schema() {
    return schema;
  }

  /** Returns a hash of the types' structure. Two ends connect only if theirs are equal. */
  public final long fingerprint() {
    return new Registry(this).manifest().fingerprint();
  }

  /** For the runtime: lists the types. */
  public abstract void describe(Catalog catalog);
}
