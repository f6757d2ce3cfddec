package manual.kryo;

/** A message that has not moved over yet, and holds one that has. */
public class ChatLine {
  public String text;
  public Position from;
}
