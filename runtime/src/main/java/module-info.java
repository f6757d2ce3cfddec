/** An authoritative game server, its predicting client, and the codecs and transports they use. */
module dev.foretick {
  requires transitive dev.foretick.annotation;
  requires static org.jspecify;

  exports dev.foretick;
  exports dev.foretick.codec;
  exports dev.foretick.spi;
  exports dev.foretick.transport;
}
