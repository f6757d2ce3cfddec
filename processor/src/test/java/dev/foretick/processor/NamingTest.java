package dev.foretick.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;

/** No name of the user's may clash with one in generated code. */
class NamingTest {
  @Test
  void fieldsMayHaveTheNamesOfGeneratedVariables() {
    List<String> names =
        List.of(
            "value",
            "out",
            "in",
            "bits",
            "offset",
            "frame",
            "INSTANCE",
            "reuse",
            "layout",
            "length",
            "i",
            "element",
            "entry",
            "key",
            "sorted",
            "delta",
            "java",
            "dev",
            "game",
            "Fields",
            "Float",
            "Class",
            "X_RANGE",
            "x",
            "X",
            "$",
            "_1",
            "subtype",
            "content",
            "candidate",
            "record");
    Map<String, String> kinds =
        Map.of(
            "@Range(min = 0, max = 9, step = 1) float", "3f",
            "Vec", "new Vec()",
            "Pet", "new Pet.Int(4)",
            "Optional<int[][]>", "Optional.of(new int[][] {{1, 2}})",
            "Map<String, Set<Vec>>", "Map.of(\"a\", Set.of(new Vec()))");
    StringBuilder members =
        new StringBuilder(
            """
            static class Vec { static final Vec ZERO = new Vec(); float value = 2; }
            sealed interface Pet { record Int(int in) implements Pet {} record Out() implements Pet {} }
            """);
    List<String> types = new ArrayList<>();
    kinds.forEach(
        (type, value) -> {
          String name = "T" + types.size();
          types.add(name);
          List<String> fields = names.stream().map(field -> type + " " + field).toList();
          members.append("@Wire record " + name + "(" + String.join(", ", fields) + ") {}\n");
          members.append("static Object make" + name + "() { return new " + name + "(");
          members.append(String.join(", ", Collections.nCopies(names.size(), value)) + "); }\n");
          members.append(
              "@Wire static class M" + name + " { " + String.join("; ", fields) + "; }\n");
        });
    Build build = Build.of(members.toString());

    types.forEach(
        type ->
            build.assertRoundTrips("game.Game_" + type, build.call("game.Game", "make" + type)));
  }

  @Test
  void nestedTypesOfOneNameGetDistinctClasses() {
    Build build =
        Build.of(
            List.of(
                Build.source("game.A", "class A { @Wire record Data(int x) {} }"),
                Build.source("game.B", "class B { @Wire record Data(A.Data inner) {} }")));
    Object inner = build.create("game.A$Data", 1);

    build.assertRoundTrips("game.A_Data", inner);
    build.assertRoundTrips("game.B_Data", build.create("game.B$Data", inner));
  }

  @Test
  void theDefaultPackageWorks() {
    Build build =
        Build.of(
            List.of(
                Build.source(
                    "Frame",
                    "@State class Frame { int x = 3; @Replicate void go(Move m, Step s) {} }"),
                Build.source("Move", "@Command record Move(int x) {}"),
                Build.source("Arena", "@Schema(Frame.class) interface Arena {}")));

    build.assertRoundTrips("Frame", build.create("Frame"));
    assertThat(build.instance("ArenaProtocol")).isInstanceOf(dev.foretick.Protocol.class);
  }

  @Test
  void dollarsAndOtherAlphabetsWork() {
    Build build =
        Build.of(
            """
            enum Größe$L { $T, 大 }
            @Command record Zug$N(@Range(min = 0, max = 1, step = 0.5) float $S, Größe$L größe) {}
            @State static class Spieler$ {
              @MaxLength(2) List<Größe$L> 名前$W = List.of(Größe$L.大);
              @Angle float ß$1L = 90;
              @Replicate int zieh$L(Zug$N zug, Step step) { return 0; }
              @OnChange("ß$1L") void $() {}
            }
            @Schema(Spieler$.class) interface Welt$T {}
            """);

    build.assertRoundTrips("game.Game_Spieler$", build.create("game.Game$Spieler$"));
  }

  @Test
  void typesMayHaveTheNamesOfTheJdksAndTheRuntimes() {
    List<JavaFileObject> sources = new ArrayList<>();
    List<String> names =
        List.of(
            "Character",
            "Float",
            "Object",
            "Override",
            "Integer",
            "Fields",
            "Frame",
            "Serializer",
            "ArrayList");
    names.forEach(
        name -> sources.add(Build.source("game." + name, "@Wire record " + name + "(float x) {}")));
    sources.add(
        Build.source(
            "game.Unit",
            """
            @State class Unit {
              Character hero = new Character(1);
              java.lang.Character initial = 'a';
              Fields fields = new Fields(2);
              Frame frame = new Frame(3);
              int whole = 4;
              @MaxLength(1) List<ArrayList> lists = List.of(new ArrayList(5));
            }
            """));
    Build build = Build.of(sources);

    build.assertRoundTrips("game.Unit", build.create("game.Unit"));
  }
}
