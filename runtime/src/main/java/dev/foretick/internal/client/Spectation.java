package dev.foretick.internal.client;

import dev.foretick.codec.BitReader;
import dev.foretick.internal.command.InputLog;
import dev.foretick.internal.frame.Slots;
import dev.foretick.internal.protocol.Limits;
import dev.foretick.internal.simulation.Phase;

/**
 * A spectator under {@code PREDICT}: runs each forwarded input once, and guesses at the inputs from
 * the server's last frame up to its own tick.
 */
final class Spectation extends Prediction {
  private final InputLog log;
  private final Slots verified;
  private long verifiedTick;

  Spectation(ClientEntity<?> entity, Visit visit, long tick) {
    super(entity, visit, tick, null);
    log = new InputLog(entity.kind(), visit.pace());
    verified = entity.kind().layout().newFrame();
    verified.copyFrom(entity.frame());
    verifiedTick = tick;
  }

  /** Reads the inputs that follow a frame, before that is {@linkplain #receive received}. */
  void readInputs(long tick, BitReader in) {
    int share = Limits.MAX_PREDICTED_FRAMES / Math.max(1, visit.client().table().size());
    if (log.read(tick, settledTick, share, in)) {
      visit.predictor().rewindTo(tick);
    }
  }

  @Override
  public void receive(long tick, Slots wire) {
    super.receive(tick, wire);
    // Right guesses need no replay, only a reset to the present after the verified steps.
    if (entity.kind().forwardsInputs() || entity.kind().dispatcher().ticks()) {
      visit.predictor().rewindTo(visit.timeline().tick());
    }
  }

  @Override
  void runVerifiedSteps() {
    if (verifiedTick == settledTick) {
      return;
    }
    entity.frame().copyFrom(verified);
    entity.restore();
    phase = Phase.SPECTATOR | Phase.VERIFIED | Phase.predicted(true);
    entity.reconcile(Phase.SPECTATOR | Phase.predicted(false));
    int span = Math.min(visit.pace().maxCommandAge(), visit.predictor().reach());
    long first = Math.max(verifiedTick, settledTick - span) + 1;
    for (long tick = first; tick <= settledTick; tick++) {
      visit.client().step().setTick(tick);
      log.runVerified(tick, entity.inputFlags(), this);
      entity.executeStepMethods(phase);
    }
    verifiedTick = settledTick;
    history.copyTo(history.findNearest(settledTick), verified);
  }

  @Override
  int phaseOf(long tick) {
    return Phase.SPECTATOR | Phase.FUTURE | (tick > ranThrough ? 0 : Phase.REPLAYED);
  }

  @Override
  public void runOtherCommands(long tick) {
    if (isRunning(tick)) {
      log.runFuture(tick, settledTick, entity.inputFlags(), this);
    }
  }
}
