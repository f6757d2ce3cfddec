/** An authoritative game server, its predicting client, and the codecs and transports they use. */
module dev.foretick {
  requires transitive dev.foretick.annotation;
  requires static org.jspecify;

  exports dev.foretick.transport;
}
