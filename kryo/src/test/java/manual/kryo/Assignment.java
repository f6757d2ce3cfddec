package manual.kryo;

import dev.foretick.annotation.Token;
import dev.foretick.annotation.With;

@Token
public record Assignment(
    @With(value = QuestCodec.class, maxBytes = QuestCodec.MAX_BYTES) Quest quest) {}
