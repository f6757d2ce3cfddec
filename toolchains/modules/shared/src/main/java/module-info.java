module example.shared {
  requires transitive dev.foretick;
  requires transitive example.library;

  exports example.shared;
}
