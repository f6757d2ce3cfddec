package dev.foretick.processor.validate;

import dev.foretick.processor.diagnostic.Findings;
import dev.foretick.processor.diagnostic.Problem;
import dev.foretick.processor.model.Behavior;
import dev.foretick.processor.model.Message;
import dev.foretick.processor.read.Mirrors;
import dev.foretick.processor.wire.Bits;
import dev.foretick.processor.wire.Variable;
import dev.foretick.processor.wire.WireType;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import javax.lang.model.element.TypeElement;

/** A state or command must fit one datagram, beside the packet's own headers. */
final class SizeRule {
  private static final int MAX_BITS = 8800;
  private static final int BITS_PER_VARIABLE = 16;
  private static final int BITS_PER_COMMAND = 16;
  private static final int BITS_PER_PRESS = 8;
  private static final int FIELDS_SHOWN = 3;

  private SizeRule() {}

  /** A state's frame also counts, for each of its commands, how far it has been consumed. */
  static void check(
      TypeElement type, Message message, List<Behavior.Handler> commands, Findings findings) {
    ToLongFunction<WireType.Leaf> bits =
        leaf ->
            (message.isState() ? leaf.type().exact() : leaf.type()).maxBits()
                + (leaf.type() instanceof Variable ? BITS_PER_VARIABLE : 0);
    long total = message.leaves().stream().mapToLong(bits).reduce(0, Bits::plus);
    for (Behavior.Handler command : commands) {
      total += BITS_PER_COMMAND + (long) BITS_PER_PRESS * command.presses();
    }
    if (total > MAX_BITS) {
      String largest =
          message.leaves().stream()
              .sorted(Comparator.comparingLong(bits).reversed())
              .limit(FIELDS_SHOWN)
              .map(leaf -> leaf.site().path() + " (" + bits.applyAsLong(leaf) + " bits)")
              .collect(Collectors.joining(", "));
      findings.add(type, Problem.TOO_LARGE, Mirrors.name(type), total, MAX_BITS, largest);
    }
  }
}
