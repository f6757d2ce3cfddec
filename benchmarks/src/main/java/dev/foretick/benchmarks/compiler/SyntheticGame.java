package dev.foretick.benchmarks.compiler;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Writes the sources of a game of any size: groups of five annotated types, and one schema. */
final class SyntheticGame {
  static final int TYPES_PER_GROUP = 5;

  private static final String HEAD =
      """
      package game;
      import dev.foretick.Step;
      import dev.foretick.annotation.*;
      import java.util.List;
      """;

  private record Template(String name, boolean isListed, String source) {}

  /** A {@code #} stands for the group's number. */
  private static final List<Template> GROUP =
      List.of(
          new Template(
              "Point#",
              false,
              "@Wire record Point#(@Range(min = -512, max = 512, step = 0.01) float x, float y) {}"),
          new Template(
              "Move#",
              false,
              """
              @Command(whenMissing = WhenMissing.REPEAT)
              record Move#(@Range(min = -1, max = 1, step = 0.01) float speed,
                           @Angle float yaw, @OneShot boolean jump) {}
              """),
          new Template(
              "Unit#",
              true,
              """
              @State class Unit# {
                @Interpolated @Range(min = -512, max = 512, step = 0.01) float x, y;
                @Range(min = 0, max = 100) int health;
                @MaxLength(16) String name = "";
                Point# target = new Point#(0, 0);
                @Replicate void move(Move# input, Step step) {
                  x += input.speed() * step.deltaSeconds();
                }
              }
              """),
          new Template(
              "Route#", true, "@Event record Route#(@MaxLength(8) List<Point#> stops, long id) {}"),
          new Template(
              "Pass#", true, "@Token record Pass#(@MaxLength(16) String owner, int level) {}"));

  private SyntheticGame() {}

  static List<Path> write(int types, Path folder) throws IOException {
    List<Path> files = new ArrayList<>();
    StringJoiner schema = new StringJoiner(", ", "@Schema({", "}) interface Game {}");
    for (int group = 0; group < types / TYPES_PER_GROUP; group++) {
      String number = String.valueOf(group);
      for (Template template : GROUP) {
        String name = template.name().replace("#", number);
        files.add(write(folder, name, template.source().replace("#", number)));
        if (template.isListed()) {
          schema.add(name + ".class");
        }
      }
    }
    files.add(write(folder, "Game", schema.toString()));
    return files;
  }

  private static Path write(Path folder, String name, String source) throws IOException {
    return Files.writeString(folder.resolve(name + ".java"), HEAD + source);
  }
}
