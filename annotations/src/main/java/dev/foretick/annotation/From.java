package dev.foretick.annotation;

/** Who may send an event. */
public enum From {
  /** Only the server. */
  SERVER,

  /** Only clients. */
  CLIENT,

  /** The server and clients. */
  ANYONE
}
