package dev.foretick.internal.protocol;

/** The sizes and rates that both ends keep to. {@code docs/security.md} lists them for users. */
public final class Limits {
  /** A reliable event, a result, or a token of a spawn, despawn or change of control. */
  public static final int MAX_MESSAGE_BYTES = 1 << 20;

  /** Reliable data that one connection has not acknowledged. */
  public static final int MAX_BACKLOG_BYTES = 4 << 20;

  public static final int MAX_UNRELIABLE_BYTES = 1000;

  /** Unreliable events waiting for one connection's next send. Further ones are dropped. */
  public static final int MAX_UNRELIABLE_QUEUE = 256;

  /** A token of a handshake or a farewell, which shares its datagram with a text. */
  public static final int MAX_HANDSHAKE_TOKEN_BYTES = 800;

  public static final int MAX_TEXT_BYTES = 300;

  /** Entities in one client's sight. */
  public static final int MAX_SLOTS = 1 << 16;

  /** Commands of one type and entity in one tick, without {@code frameLimit}. */
  public static final int MAX_COMMANDS_PER_TICK = 16;

  /** Commands of one type and entity that wait to be executed. */
  public static final int MAX_WAITING_COMMANDS = 1024;

  /** Datagrams that one {@code update()} reads, beyond a share for each connection. */
  public static final int MAX_DATAGRAMS_PER_UPDATE = 1024;

  /**
   * With {@link #MAX_TIMEOUT_SECONDS}, keeps a silence shorter than a header's numbers can span.
   */
  public static final int MAX_TICK_RATE = 240;

  public static final int MAX_TIMEOUT_SECONDS = 60;

  private Limits() {}
}
