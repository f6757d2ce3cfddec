package manual.kryo;

import java.util.ArrayList;
import java.util.List;

/** A type that contains itself, which generated code cannot carry. */
public class Quest {
  public String title;
  public List<Quest> steps = new ArrayList<>();
}
