package dev.foretick.it.view;

import static dev.foretick.annotation.Authority.CONTROLLER;
import static dev.foretick.annotation.Delivery.UNRELIABLE;
import static dev.foretick.annotation.WhenMissing.REPEAT;

import dev.foretick.Step;
import dev.foretick.annotation.Angle;
import dev.foretick.annotation.Command;
import dev.foretick.annotation.Event;
import dev.foretick.annotation.Interpolated;
import dev.foretick.annotation.OnChange;
import dev.foretick.annotation.OnEvent;
import dev.foretick.annotation.Range;
import dev.foretick.annotation.Replicate;
import dev.foretick.annotation.Rotation;
import dev.foretick.annotation.Schema;
import dev.foretick.annotation.State;
import java.util.function.Consumer;
import org.joml.Quaternionf;

/** Entities that spectators interpolate. */
@Schema({Sky.Drone.class, Sky.Walker.class, Sky.Glider.class, Sky.Flash.class, Sky.Snapper.class})
interface Sky {
  /** Not a whole number of steps a tick, so rounding shows in the view. */
  float SPEED = 7.3f;

  @Event(delivery = UNRELIABLE)
  record Flash(int tick) {}

  @State
  class Drone {
    @Interpolated
    @Range(min = -512, max = 512, step = 0.01)
    float x;

    @Interpolated @Angle float heading;

    @Interpolated
    @Rotation(bits = 14)
    Quaternionf attitude = new Quaternionf();

    int lamp;

    transient Consumer<Drone> onLamp = drone -> {};
    transient Consumer<Flash> onFlash = flash -> {};

    @OnChange("lamp")
    void lampChanged() {
      onLamp.accept(this);
    }

    @OnEvent
    void flashed(Flash flash) {
      onFlash.accept(flash);
    }
  }

  @Command(whenMissing = REPEAT, correctionInterpolation = 12)
  record Walk(@Range(min = -1, max = 1) int direction) {}

  @Command(correctionInterpolation = 3)
  record Blink() {}

  @State
  class Walker {
    @Interpolated
    @Range(min = -512, max = 512, step = 0.01)
    float x;

    @Interpolated @Angle float heading;
    @Interpolated @Rotation Quaternionf attitude = new Quaternionf();

    @Replicate
    void walk(Walk input, Step step) {
      x += input.direction() * SPEED * step.deltaSeconds();
    }

    @Replicate
    void blink(Blink input, Step step) {
      x += 100;
      step.entity().teleport();
    }
  }

  @Command(correctionInterpolation = 0)
  record Hop() {}

  @State
  class Snapper {
    @Interpolated float x;

    @Replicate
    void hop(Hop input, Step step) {
      x++;
    }
  }

  @State(authority = CONTROLLER)
  class Glider {
    @Interpolated
    @Range(min = -512, max = 512, step = 0.01)
    float x;

    int fuel;
  }
}
