package dev.foretick.codec;

/** Bytes that were being read are truncated, or are not a legal value. */
public final class WireException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Says what is wrong with the bytes. */
  public WireException(String message) {
    super(message);
  }

  /** Says what is wrong with the bytes, and keeps the exception that showed it. */
  public WireException(String message, Throwable cause) {
    super(message, cause);
  }
}
