package dev.foretick.sample.view;

import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Align;
import dev.foretick.GameClient;
import dev.foretick.Statistics;
import dev.foretick.sample.rules.Colour;
import dev.foretick.transport.ConditionedTransport;

/** Shows the netcode at work, and lets the player make the network worse. */
final class Overlay {
  private final GameClient client;
  private final ConditionedTransport network;
  private final Graph roundTrip = new Graph("Round trip", "ms", 300, Palette.GOAL);
  private final Graph down = new Graph("Down", "B/s", 3000, Palette.of(Colour.BLUE));
  private final Graph up = new Graph("Up", "B/s", 3000, Palette.of(Colour.VIOLET));
  private final Graph corrections = new Graph("Corrections", "a second", 12, Palette.DANGER);
  private Lag lag;
  private Statistics last;
  private float sinceSample;
  private boolean isVisible = true;
  private boolean isSmoothing = true;

  Overlay(GameClient client, ConditionedTransport network, Lag lag) {
    this.client = client;
    this.network = network;
    this.lag = lag;
    this.last = client.statistics();
  }

  boolean isVisible() {
    return isVisible;
  }

  boolean isSmoothing() {
    return isSmoothing;
  }

  void keyDown(int key) {
    switch (key) {
      case Keys.NUM_1 -> lag = lag.plus(-50, 0);
      case Keys.NUM_2 -> lag = lag.plus(50, 0);
      case Keys.NUM_3 -> lag = lag.plus(0, -5);
      case Keys.NUM_4 -> lag = lag.plus(0, 5);
      case Keys.NUM_5 -> isSmoothing = !isSmoothing;
      case Keys.TAB -> isVisible = !isVisible;
      default -> {}
    }
    network.conditions(lag.conditions());
  }

  void measure(float seconds) {
    sinceSample += seconds;
    if (sinceSample >= 1f / Graph.SAMPLES_PER_SECOND) {
      Statistics now = client.statistics();
      roundTrip.add((float) now.roundTripMillis());
      down.add((now.bytesReceived() - last.bytesReceived()) / sinceSample);
      up.add((now.bytesSent() - last.bytesSent()) / sinceSample);
      corrections.add((now.corrections() - last.corrections()) / sinceSample);
      last = now;
      sinceSample = 0;
    }
  }

  void draw(Pen pen) {
    pen.box(1020, isVisible ? 12 : 412, 244, isVisible ? 440 : 40, Palette.FLOOR);
    pen.text("NETCODE", 1034, 432, Palette.TEXT, Align.left);
    pen.text(isVisible ? "Tab hides" : "Tab shows", 1250, 432, Palette.DIM, Align.right);
    if (isVisible) {
      setting(pen, 406, "1 / 2", "Added lag", lag.roundTripMillis() + " ms");
      setting(pen, 386, "3 / 4", "Loss", Math.round(lag.lossPercent()) + "%");
      setting(pen, 366, "5", "Smoothing", isSmoothing ? "on" : "off");
      roundTrip.draw(pen, 1034, 280);
      down.draw(pen, 1034, 204);
      up.draw(pen, 1034, 128);
      corrections.draw(pen, 1034, 52);
      pen.ring(new Vector2(1042, 31), 8, 1.5f, Palette.DIM);
      pen.text("the server's last position", 1058, 31, Palette.DIM, Align.left);
    }
  }

  private static void setting(Pen pen, float y, String keys, String name, String value) {
    pen.text(keys, 1034, y, Palette.GEM, Align.left);
    pen.text(name, 1082, y, Palette.DIM, Align.left);
    pen.text(value, 1250, y, Palette.TEXT, Align.right);
  }
}
