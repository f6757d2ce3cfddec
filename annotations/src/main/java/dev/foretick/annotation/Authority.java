package dev.foretick.annotation;

/** Who writes an entity's state. */
public enum Authority {
  /** The server, which executes the controller's commands. */
  SERVER,

  /** The controller, with no commands. The server relays the state and may veto a change. */
  CONTROLLER
}
