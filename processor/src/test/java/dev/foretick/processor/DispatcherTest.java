package dev.foretick.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.foretick.Step;
import dev.foretick.annotation.Spectators;
import dev.foretick.annotation.WhenMissing;
import dev.foretick.codec.BitWriter;
import dev.foretick.spi.CommandSpec;
import dev.foretick.spi.Dispatcher;
import dev.foretick.spi.ValueCodec;
import java.lang.reflect.Proxy;
import java.util.List;
import org.junit.jupiter.api.Test;

class DispatcherTest {
  private static final int BUY = 0;
  private static final int MOVE = 1;

  private static final Step STEP =
      (Step)
          Proxy.newProxyInstance(
              Step.class.getClassLoader(),
              new Class<?>[] {Step.class},
              (proxy, method, arguments) -> " with a step");

  private static final Build BUILD =
      Build.of(
          """
          @Command(whenMissing = REPEAT, correctionInterpolation = 2, lagCompensated = true)
          record Move() {}
          @Command(predicted = false, isInstant = true, frameLimit = false, deltaCompression = false)
          record Buy() {}
          @Event(delivery = UNRELIABLE) record Hit() {}

          interface Ageing {
            @Replicate default void age(Step step) { ((Unit) this).calls.add("age"); }
          }
          abstract static class Actor<C> {
            int hp;
            @Replicate abstract void move(C input, Step step);
            @Replicate void rest(Step step) {}
          }
          @State(spectators = PREDICT, priority = 3)
          static class Unit extends Actor<Move> implements Ageing {
            transient List<String> calls = new ArrayList<>();
            int mana;
            @Override void move(Move input, Step step) { calls.add("move"); }
            @Override @Replicate void rest(Step step) { calls.add("rest"); }
            @Replicate @Range(min = 0, max = 3) @MaxLength(1)
            List<Integer> buy(Buy input, Step step) { return List.of(2); }
            @OnResult void bought(Buy input, List<Integer> result, Step step) {
              calls.add("bought " + result + step);
            }
            @MissingCommand Move bot(Step step) { return new Move(); }
            @Reconcile void sync() { calls.add("sync"); }
            @Reconcile void push(Step step) { calls.add("push"); }
            @OnChange({"hp", "mana"}) void either() { calls.add("either"); }
            @OnChange("mana") void cast(Step step) { calls.add("cast" + step); }
            @OnEvent void hit(Hit hit) { calls.add("hit"); }
            @OnEvent void hurt(Hit hit, Step step) { calls.add("hurt" + step); }
          }
          """);

  @SuppressWarnings("unchecked")
  private final Dispatcher<Object> dispatcher =
      (Dispatcher<Object>) BUILD.instance("game.Game_UnitDispatcher");

  private final Object state = dispatcher.newState();
  private final Object move = BUILD.create("game.Game$Move");
  private final Object buy = BUILD.create("game.Game$Buy");

  @Test
  void carriesTheAttributesOfTheStateAndItsCommands() {
    assertThat(dispatcher.spectators()).isEqualTo(Spectators.PREDICT);
    assertThat(dispatcher.priority()).isEqualTo(3);
    assertThat(dispatcher.commands().get(MOVE))
        .isEqualTo(
            CommandSpec.of(BUILD.compressor("game.Game_Move"))
                .whenMissing(WhenMissing.REPEAT)
                .correctionInterpolation(2)
                .lagCompensated(true)
                .build());
    assertThat(dispatcher.commands().get(BUY))
        .returns(false, CommandSpec::predicted)
        .returns(true, CommandSpec::isInstant)
        .returns(false, CommandSpec::frameLimit)
        .returns(false, CommandSpec::deltaCompression)
        .returns(true, CommandSpec::hasResultMethod);
  }

  @Test
  void inheritedAndOverriddenMethodsRunOnceInTheOrderOfTheirNames() {
    assertThat(dispatcher.execute(state, MOVE, move, null)).isNull();
    dispatcher.tick(state, null);
    dispatcher.reconcile(state, null);

    assertThat(dispatcher.ticks()).isTrue();
    assertCalls("move", "age", "rest", "push", "sync");
  }

  @Test
  void aResultTravelsAsItsMethodsAnnotationsSay() {
    @SuppressWarnings("unchecked")
    ValueCodec<Object> codec = (ValueCodec<Object>) dispatcher.commands().get(BUY).result();
    BitWriter out = new BitWriter();

    codec.write(dispatcher.execute(state, BUY, buy, null), out);
    dispatcher.deliverResult(state, BUY, buy, codec.read(Build.reader(out.toByteArray())), STEP);

    assertThat(out.bitLength()).isEqualTo(1 + 2);
    assertCalls("bought [2] with a step");
  }

  @Test
  void onlyACommandWithAMethodForItIsSupplied() {
    assertThat(dispatcher.suppliesMissing(BUY)).isFalse();
    assertThat(dispatcher.suppliesMissing(MOVE)).isTrue();
    assertThat(dispatcher.supplyMissing(state, MOVE, null)).isEqualTo(move);
  }

  @Test
  void aWatcherRunsOnceHoweverManyOfItsFieldsChanged() {
    dispatcher.deliverChanges(state, "hp"::equals, STEP);
    dispatcher.deliverChanges(state, field -> true, STEP);

    assertThat(dispatcher.watchesChanges()).isTrue();
    assertCalls("either", "cast with a step", "either");
  }

  @Test
  void anEventReachesOnlyTheMethodForItsType() {
    Object hit = BUILD.create("game.Game$Hit");
    dispatcher.deliverEvent(state, hit, STEP);
    dispatcher.deliverEvent(state, move, STEP);

    assertThat(dispatcher.handles(hit)).isTrue();
    assertThat(dispatcher.handles(move)).isFalse();
    assertCalls("hit", "hurt with a step");
  }

  private void assertCalls(String... calls) {
    assertThat(Build.field(state, "calls")).isEqualTo(List.of(calls));
  }
}
