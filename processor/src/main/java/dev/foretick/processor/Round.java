package dev.foretick.processor;

import dev.foretick.annotation.Command;
import dev.foretick.annotation.Schema;
import dev.foretick.annotation.State;
import dev.foretick.processor.diagnostic.Findings;
import dev.foretick.processor.model.Behavior;
import dev.foretick.processor.model.Message;
import dev.foretick.processor.model.Roster;
import dev.foretick.processor.read.BehaviorReader;
import dev.foretick.processor.read.Compilation;
import dev.foretick.processor.read.MessageReader;
import dev.foretick.processor.read.Mirrors;
import dev.foretick.processor.read.RosterReader;
import dev.foretick.processor.validate.TypeRules;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Reads and validates the annotated types of one round. Nothing here outlives that round. */
final class Round {
  /** What is known of one type. The parts that it does not have, or that have errors, are null. */
  record Unit(
      @Nullable Message message,
      @Nullable Behavior behavior,
      @Nullable Roster roster,
      List<Findings> findings) {}

  private final Compilation compilation;
  private final MessageReader messages;
  private final Map<TypeElement, Unit> checked = new HashMap<>();

  Round(Compilation compilation) {
    this.compilation = compilation;
    messages = new MessageReader(compilation);
  }

  /**
   * Returns what to generate for a type.
   *
   * @throws Unresolved if it, or a type that its generated code would call, has to wait
   */
  Unit read(TypeElement type) {
    Unit own = MessageReader.isMessage(type) ? check(type) : new Unit(null, null, null, List.of());
    if (!Mirrors.has(type, Schema.class)) {
      return own;
    }
    Findings findings = compilation.newFindings(type);
    RosterReader reader = new RosterReader(compilation, type, findings);
    List<TypeElement> listed = reader.listed();
    Roster roster = reader.read(listed);
    boolean isComplete = listed.stream().filter(compilation::hasSource).allMatch(this::isValid);
    List<Findings> all = Stream.concat(own.findings.stream(), Stream.of(findings)).toList();
    return new Unit(own.message, own.behavior, isComplete ? roster : null, all);
  }

  private boolean isValid(TypeElement type) {
    Unit unit = check(type);
    return unit.message != null && (unit.behavior != null || !unit.message.isState());
  }

  private Unit check(TypeElement type) {
    return checked.computeIfAbsent(type, this::checkAfresh);
  }

  /** A type that breaks only a rule still gets its classes, so that no other error follows. */
  private Unit checkAfresh(TypeElement type) {
    MessageReader.Result result = messages.read(type);
    Message message = result.message();
    Findings findings = compilation.newFindings(type);
    Behavior behavior = null;
    if (Mirrors.has(type, State.class) && type.getTypeParameters().isEmpty()) {
      behavior = new BehaviorReader(compilation, messages, type, findings).read();
      if (message != null) {
        TypeRules.checkState(type, message, behavior, findings);
      }
    }
    if (Mirrors.has(type, Command.class)) {
      TypeRules.checkCommand(type, message, findings);
    }
    return new Unit(
        message, message == null ? null : behavior, null, List.of(result.findings(), findings));
  }
}
