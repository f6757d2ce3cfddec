package arena;

import dev.foretick.annotation.Command;

@Command(predicted = false)
public record Buy(Item item) {}
