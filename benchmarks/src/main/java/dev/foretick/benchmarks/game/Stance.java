package dev.foretick.benchmarks.game;

public enum Stance {
  CROUCHING,
  DEAD,
  FALLING,
  RUNNING,
  STANDING,
  WALKING
}
