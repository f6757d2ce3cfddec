package dev.foretick.sample.view;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer.ShapeType;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.viewport.FitViewport;
import com.badlogic.gdx.utils.viewport.Viewport;
import java.util.ArrayList;
import java.util.List;

/** Draws shapes and text, in metres on the floor or in pixels on the window. */
final class Pen implements Disposable {
  private static final float PIXELS_PER_METRE = 35;
  private static final float CENTRE_X = 510;
  private static final float CENTRE_Y = 387;
  private static final int SEGMENTS = 36;

  private record Label(String text, float x, float y, Color colour, int align) {}

  private final Viewport viewport = new FitViewport(Game.WIDTH, Game.HEIGHT);
  private final ShapeRenderer shapes = new ShapeRenderer();
  private final SpriteBatch batch = new SpriteBatch();
  private final BitmapFont font = new BitmapFont();
  private final List<Label> labels = new ArrayList<>();

  Pen() {
    font.getRegion().getTexture().setFilter(TextureFilter.Linear, TextureFilter.Linear);
  }

  void resize(int width, int height) {
    viewport.update(width, height, true);
  }

  /** Returns the point on the floor that the mouse is over. */
  Vector2 mouse() {
    Vector2 pixel = viewport.unproject(new Vector2(Gdx.input.getX(), Gdx.input.getY()));
    return pixel.sub(CENTRE_X, CENTRE_Y).scl(1 / PIXELS_PER_METRE);
  }

  void inMetres(Runnable drawing) {
    layer(new Matrix4().translate(CENTRE_X, CENTRE_Y, 0).scl(PIXELS_PER_METRE), drawing);
  }

  void inPixels(Runnable drawing) {
    layer(new Matrix4(), drawing);
  }

  /** Draws a layer's shapes and then its text, which keeps its size in any unit. */
  private void layer(Matrix4 toPixels, Runnable drawing) {
    Gdx.gl.glEnable(GL20.GL_BLEND);
    Gdx.gl.glBlendFunc(GL20.GL_SRC_ALPHA, GL20.GL_ONE_MINUS_SRC_ALPHA);
    shapes.setProjectionMatrix(viewport.getCamera().combined);
    shapes.setTransformMatrix(toPixels);
    shapes.begin(ShapeType.Filled);
    drawing.run();
    shapes.end();

    batch.setProjectionMatrix(viewport.getCamera().combined);
    batch.begin();
    for (Label label : labels) {
      float x = toPixels.val[Matrix4.M03] + label.x * toPixels.getScaleX();
      float y = toPixels.val[Matrix4.M13] + label.y * toPixels.getScaleY();
      font.setColor(label.colour);
      font.draw(batch, label.text, x, y + font.getCapHeight() / 2, 0, label.align, false);
    }
    batch.end();
    labels.clear();
  }

  /** Writes a line whose middle is at {@code y}. {@code align} is one of {@link Align}. */
  void text(String text, float x, float y, Color colour, int align) {
    labels.add(new Label(text, x, y, colour, align));
  }

  void box(float x, float y, float width, float height, Color colour) {
    shapes.setColor(colour);
    shapes.rect(x, y, width, height);
  }

  /** Draws a line that shades from one colour to another. */
  void line(Vector2 from, Vector2 to, float width, Color start, Color end) {
    shapes.rectLine(from.x, from.y, to.x, to.y, width, start, end);
  }

  void capsule(Vector2 from, Vector2 to, float radius, Color colour) {
    line(from, to, 2 * radius, colour, colour);
    disc(from, radius, colour);
    disc(to, radius, colour);
  }

  void disc(Vector2 centre, float radius, Color colour) {
    shapes.setColor(colour);
    shapes.circle(centre.x, centre.y, radius, SEGMENTS);
  }

  void polygon(Vector2 centre, float radius, int sides, float degrees, Color colour) {
    fan(centre, radius, sides, degrees, colour, colour);
  }

  void glow(Vector2 centre, float radius, Color colour, float strength) {
    fan(centre, radius, SEGMENTS, 0, Palette.fade(colour, strength), Palette.fade(colour, 0));
  }

  private void fan(Vector2 centre, float radius, int sides, float degrees, Color in, Color out) {
    for (int i = 0; i < sides; i++) {
      Vector2 a = around(centre, radius, degrees + 360f * i / sides);
      Vector2 b = around(centre, radius, degrees + 360f * (i + 1) / sides);
      shapes.triangle(centre.x, centre.y, a.x, a.y, b.x, b.y, in, out, out);
    }
  }

  void ring(Vector2 centre, float radius, float width, Color colour) {
    shapes.setColor(colour);
    int sides = 2 * SEGMENTS;
    for (int i = 0; i < sides; i++) {
      Vector2 a = around(centre, radius, 360f * i / sides);
      Vector2 b = around(centre, radius, 360f * (i + 1) / sides);
      Vector2 c = around(centre, radius - width, 360f * i / sides);
      Vector2 d = around(centre, radius - width, 360f * (i + 1) / sides);
      shapes.triangle(a.x, a.y, b.x, b.y, c.x, c.y);
      shapes.triangle(b.x, b.y, d.x, d.y, c.x, c.y);
    }
  }

  static Vector2 around(Vector2 centre, float radius, float degrees) {
    return new Vector2(radius, 0).rotateDeg(degrees).add(centre);
  }

  @Override
  public void dispose() {
    shapes.dispose();
    batch.dispose();
    font.dispose();
  }
}
