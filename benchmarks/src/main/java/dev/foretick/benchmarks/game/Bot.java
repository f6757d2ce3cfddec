package dev.foretick.benchmarks.game;

import dev.foretick.annotation.State;

/** A body that the server's game rules move. */
@State
public final class Bot extends Body {}
