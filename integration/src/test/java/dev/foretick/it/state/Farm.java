package dev.foretick.it.state;

import static dev.foretick.annotation.Audience.CONTROLLER_ONLY;
import static dev.foretick.annotation.Audience.EVERYONE_BUT_CONTROLLER;
import static dev.foretick.annotation.Delivery.UNRELIABLE;
import static dev.foretick.annotation.WhenMissing.REPEAT;

import dev.foretick.EntityRef;
import dev.foretick.Step;
import dev.foretick.annotation.Angle;
import dev.foretick.annotation.Command;
import dev.foretick.annotation.Event;
import dev.foretick.annotation.MaxLength;
import dev.foretick.annotation.OnChange;
import dev.foretick.annotation.OnEvent;
import dev.foretick.annotation.Range;
import dev.foretick.annotation.Replicate;
import dev.foretick.annotation.Rotation;
import dev.foretick.annotation.Schema;
import dev.foretick.annotation.SendTo;
import dev.foretick.annotation.State;
import dev.foretick.annotation.Token;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game of entities that the server alone drives. */
@Schema({
  Farm.Sheep.class,
  Farm.Wolf.class,
  Farm.Farmer.class,
  Farm.Vane.class,
  Farm.Clockwork.class,
  Farm.Field.class,
  Farm.Almanac.class,
  Farm.Brand.class,
  Farm.Bleat.class
})
interface Farm {
  @Token
  record Brand(@MaxLength(20) String text) {}

  @Event(delivery = UNRELIABLE)
  record Bleat(int number) {}

  @Event
  record Almanac(String text) {}

  @State
  class Field {
    @MaxLength(800)
    byte[] crops = new byte[800];
  }

  @State
  class Sheep {
    @Range(min = -10_000, max = 10_000, step = 0.25)
    float x;

    @Range(min = -10_000, max = 10_000, step = 0.25)
    float y;

    @Range(min = 0, max = 100)
    int health = 100;

    int wool;
    long noise;

    @MaxLength(12)
    String name = "";

    EntityRef mother;
    @Nullable Brand brand;

    final transient List<String> heard = new ArrayList<>();

    static Sheep at(float x, float y) {
      Sheep sheep = new Sheep();
      sheep.x = x;
      sheep.y = y;
      return sheep;
    }

    @OnChange({"health", "name"})
    void changed() {
      heard.add(name + health);
    }

    @OnEvent
    void bleat(Bleat event) {
      heard.add("bleat " + event.number());
    }
  }

  @State(priority = 4)
  class Wolf {
    int wool;
    long noise;
  }

  @Command(whenMissing = REPEAT)
  record Work(@Range(min = 0, max = 1) int effort) {}

  @State
  class Farmer {
    float x;
    int harvest;
    int level;

    @SendTo(CONTROLLER_ONLY)
    long secret;

    @SendTo(CONTROLLER_ONLY)
    @MaxLength(40)
    String diary = "";

    @SendTo(EVERYONE_BUT_CONTROLLER)
    int reputation;

    final transient List<Integer> levelsHeard = new ArrayList<>();

    @Replicate
    void work(Work input, Step step) {
      harvest += input.effort();
      level = harvest / 10;
    }

    @OnChange("level")
    void levelled() {
      levelsHeard.add(level);
    }
  }

  record Quaternion(float x, float y, float z, float w) {}

  @State
  class Vane {
    @Angle(bits = 16)
    float heading;

    @Rotation Quaternion tilt = new Quaternion(0, 0, 0, 1);
  }

  @State
  class Clockwork {
    int turns;

    @Replicate
    void turn(Step step) {
      turns++;
    }
  }
}
