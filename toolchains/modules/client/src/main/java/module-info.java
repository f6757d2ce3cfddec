module example.client {
  requires example.shared;
}
