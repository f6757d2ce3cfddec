package dev.foretick.internal.protocol;

/**
 * The format of a server's state updates. A snapshot has an entry for each entity that differs from
 * what the client is known to have, in the order of their slots.
 *
 * <pre>
 * complete 1 | codebooks 1 | usual age | usual gap | entries | 00 END
 * entry:  1 delta  |  01 slots to skip  |  00 AGED age gap delta
 *         |  00 WHOLE frame  |  00 EARLY length frame
 * </pre>
 *
 * An <i>age</i> counts snapshots back to the baseline, and a <i>gap</i> from there to the frame
 * before it. Both ends take the latest frame that they have at or before that snapshot. A keyframed
 * entity's frame follows its own age in ticks, and forwarded inputs follow a frame.
 *
 * <p>In a <i>complete</i> snapshot, an entity without an entry has not changed. A keep-alive is a
 * complete snapshot with no entries.
 */
public final class Snapshot {
  /** How many snapshots back a baseline can lie, and so how many frames both ends keep. */
  public static final int HISTORY = Long.SIZE;

  public static final int FORM_BITS = 2;
  public static final int END = 0;
  public static final int AGED = 1;
  public static final int WHOLE = 2;

  /** For an entity that the client may not have heard of yet, so it must be able to pass it by. */
  public static final int EARLY = 3;

  private Snapshot() {}
}
