module example.library {
  requires transitive dev.foretick;

  exports example.library;
}
