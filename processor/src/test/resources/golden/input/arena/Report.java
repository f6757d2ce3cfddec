package arena;

import dev.foretick.annotation.Event;
import dev.foretick.annotation.MaxLength;
import dev.foretick.annotation.Range;
import dev.foretick.annotation.With;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;

@Event
public record Report(
    @With(value = InstantCodec.class, maxBytes = 6) Instant endedAt,
    @MaxLength(value = 8, each = 16) @Range(min = 0, max = 999) Map<String, Integer> scores,
    Outcome outcome,
    @MaxLength(80) Optional<String> note) {

  public sealed interface Outcome {}

  public record Draw() implements Outcome {}

  public record Win(@Range(min = 0, max = 3) int team) implements Outcome {}
}
