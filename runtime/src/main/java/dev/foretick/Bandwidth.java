package dev.foretick;

import java.util.Map;

/**
 * Where a server's bits went, largest first. Packet headers and resent reliable data are left out.
 *
 * @param bitsByType the bits of each state and event class, by its simple name
 * @param bitsByField the bits of each state's field, by a name such as {@code Player.position.x}
 */
public record Bandwidth(Map<String, Long> bitsByType, Map<String, Long> bitsByField) {}
