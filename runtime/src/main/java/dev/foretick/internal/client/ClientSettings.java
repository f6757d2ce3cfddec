package dev.foretick.internal.client;

import dev.foretick.Protocol;
import dev.foretick.transport.Clock;
import dev.foretick.transport.Transport;
import java.util.List;

/** What {@link dev.foretick.GameClient.Builder} collected, checked. */
public record ClientSettings(
    Protocol protocol,
    Transport transport,
    Clock clock,
    List<Object> contexts,
    long timeoutNanos,
    boolean syncTest) {}
