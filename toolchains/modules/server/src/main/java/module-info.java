module example.server {
  requires example.shared;
}
