package dev.foretick.processor.code;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.List;

/** A method that writes bits. Adjacent fixed-width fields are fused into one word. */
public final class Encoder extends Body<Encoder> {
  private final List<Code> parts = new ArrayList<>();
  private int width;

  public Encoder(ClassScope scope) {
    super(scope, "write", Api.BIT_WRITER, "out");
  }

  /** Writes a code, which must be zero above its {@code bits}. */
  public void put(Code code, int bits) {
    if (bits == 0) {
      // A field with one legal value is not sent, but is still checked.
      add("$L", code.bare());
      return;
    }
    if (width + bits > Long.SIZE) {
      endWord();
    }
    parts.add(width == 0 ? code : Code.compound("$L << $L", code.operand(), width));
    width += bits;
  }

  /** Returns a variable that holds {@code value}, after refusing a null. */
  public CodeBlock require(TypeName type, CodeBlock value, Site site) {
    if (!isVariable(value)) {
      return declare(type, site.name(), site.checked(value));
    }
    if (!site.isPresent()) {
      add("$L", site.checked(value));
    }
    return value;
  }

  @Override
  void endWord() {
    if (parts.size() == 1) {
      add("out.writeBits($L,$W$L)", parts.get(0).bare(), width);
    } else if (!parts.isEmpty()) {
      CodeBlock word = parts.stream().map(Code::operand).collect(CodeBlock.joining("\n    | "));
      add("out.writeBits(\n$L,\n$L)", word, width);
    }
    parts.clear();
    width = 0;
  }

  @Override
  Encoder fork() {
    return new Encoder(scope());
  }
}
