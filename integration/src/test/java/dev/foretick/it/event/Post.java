package dev.foretick.it.event;

import static dev.foretick.annotation.Delivery.UNRELIABLE;
import static dev.foretick.annotation.From.ANYONE;
import static dev.foretick.annotation.From.CLIENT;

import dev.foretick.EntityRef;
import dev.foretick.annotation.Event;
import dev.foretick.annotation.MaxLength;
import dev.foretick.annotation.OnEvent;
import dev.foretick.annotation.Range;
import dev.foretick.annotation.Schema;
import dev.foretick.annotation.State;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** A game with an event of every kind. */
@Schema({
  Post.Letter.class,
  Post.Postcard.class,
  Post.Parcel.class,
  Post.Flyer.class,
  Post.Decree.class,
  Post.Petition.class,
  Post.Knock.class,
  Post.House.class
})
interface Post {
  @Event(from = ANYONE)
  record Letter(int number) {}

  @Event(from = ANYONE, delivery = UNRELIABLE)
  record Postcard(int number) {}

  @Event(from = ANYONE)
  class Parcel {
    @MaxLength(2_000_000)
    byte[] contents = {};

    static Parcel of(int bytes) {
      Parcel parcel = new Parcel();
      parcel.contents = new byte[bytes];
      new SplittableRandom(bytes).nextBytes(parcel.contents);
      return parcel;
    }
  }

  @Event(delivery = UNRELIABLE)
  record Flyer(String text) {}

  @Event
  record Decree(@Range(min = 1, max = 9) int article, EntityRef about) {}

  @Event(from = CLIENT)
  record Petition(@MaxLength(10) String text) {}

  @Event(from = ANYONE, delivery = UNRELIABLE)
  record Knock(int number) {}

  @State
  class House {
    int clock;
    final transient List<Integer> knocks = new ArrayList<>();

    @OnEvent
    void knock(Knock event) {
      knocks.add(event.number());
    }
  }
}
