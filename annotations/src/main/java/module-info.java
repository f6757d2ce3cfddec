/** The annotations that mark a game's commands, states and events. */
module dev.foretick.annotation {
  requires static org.jspecify;

  exports dev.foretick.annotation;
}
