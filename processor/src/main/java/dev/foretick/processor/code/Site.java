package dev.foretick.processor.code;

import com.palantir.javapoet.CodeBlock;

/**
 * Where a value lies inside the annotated type.
 *
 * @param owner the annotated type's simple name
 * @param path the way from there, such as {@code items[].count}
 * @param name what to call a variable that holds the value
 * @param title what to call a method that handles it, after the verb
 * @param isPresent whether the value is already known not to be null
 */
public record Site(
    String owner, String path, String name, String title, Options options, boolean isPresent) {

  public static Site root(String owner) {
    return new Site(owner, "", "value", "", Options.NONE, true);
  }

  public Site field(String field, Options own) {
    String longer = path.isEmpty() ? field : path + "." + field;
    return new Site(
        owner, longer, field, title + Names.capitalize(field), options.around(own), false);
  }

  public Site field(String field) {
    return field(field, Options.NONE);
  }

  public Site element() {
    String variable = name.equals("element") ? "item" : "element";
    return new Site(owner, path + "[]", variable, title + "Element", options, false);
  }

  /** Returns the place of a map's {@code key} or {@code value}. */
  public Site entry(String part) {
    return new Site(
        owner, path + "[]." + part, part, title + Names.capitalize(part), options, false);
  }

  public Site subtype(String type) {
    return new Site(owner, path + "(" + type + ")", type, title + type, options, true);
  }

  /** Returns the place of what an {@code Optional} holds. */
  public Site content() {
    return new Site(owner, path, name, title + "Content", options, true);
  }

  public Site present() {
    return new Site(owner, path, name, title, options, true);
  }

  public Site named(String variable) {
    return new Site(owner, path, variable, title, options, isPresent);
  }

  /** The same place, for the methods that keep its numbers whole. */
  public Site exact() {
    return new Site(owner, path, name, "Exact" + title, options, isPresent);
  }

  /** Returns the name that run-time errors give. */
  public String label() {
    return owner + "." + path;
  }

  /** Returns an expression for {@code value} that refuses a null. */
  public CodeBlock checked(CodeBlock value) {
    return isPresent ? value : CodeBlock.of("$T.present($L,$W$S)", Api.FIELDS, value, label());
  }
}
