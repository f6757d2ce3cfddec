package dev.foretick.sample.view;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.utils.Align;

/** A scrolling bar chart of the latest samples of one figure. */
final class Graph {
  static final int SAMPLES_PER_SECOND = 4;

  private static final int SAMPLES = 54;
  private static final float BAR_WIDTH = 4;
  private static final float HEIGHT = 44;

  private final float[] samples = new float[SAMPLES];
  private final String name;
  private final String unit;
  private final float leastScale;
  private final Color colour;

  Graph(String name, String unit, float leastScale, Color colour) {
    this.name = name;
    this.unit = unit;
    this.leastScale = leastScale;
    this.colour = colour;
  }

  void add(float sample) {
    System.arraycopy(samples, 1, samples, 0, SAMPLES - 1);
    samples[SAMPLES - 1] = sample;
  }

  void draw(Pen pen, float x, float y) {
    float scale = leastScale;
    for (float sample : samples) {
      scale = Math.max(scale, sample);
    }
    pen.box(x, y, SAMPLES * BAR_WIDTH, HEIGHT, Palette.BACKGROUND);
    for (int i = 0; i < SAMPLES; i++) {
      pen.box(x + i * BAR_WIDTH, y, BAR_WIDTH - 1, HEIGHT * samples[i] / scale, colour);
    }
    float lastSecond = 0;
    for (int i = SAMPLES - SAMPLES_PER_SECOND; i < SAMPLES; i++) {
      lastSecond += samples[i] / SAMPLES_PER_SECOND;
    }
    String latest = Math.round(lastSecond) + " " + unit;
    pen.text(name, x, y + HEIGHT + 12, Palette.DIM, Align.left);
    pen.text(latest, x + SAMPLES * BAR_WIDTH, y + HEIGHT + 12, Palette.TEXT, Align.right);
  }
}
