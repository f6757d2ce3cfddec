package manual.commands;

import java.util.ArrayList;
import java.util.List;

/** Stands for a game's sounds and messages. */
final class Effects {
  final List<String> played = new ArrayList<>();

  void play(String sound) {
    played.add(sound);
  }
}
