package arena;

public class Vector {
  public static final Vector ZERO = new Vector();

  public float x;
  public float y;
}
