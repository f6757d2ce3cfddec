package dev.foretick;

/**
 * A tick at which the server's state was not what this client had predicted.
 *
 * @param entity the entity
 * @param tick the tick at whose end the two differed
 * @param field the path of the first field that differs, such as {@code position.x}
 * @param predicted this client's value, as text
 * @param actual the server's value, as text
 */
public record Misprediction(
    Entity<?> entity, int tick, String field, String predicted, String actual) {}
