package dev.foretick.processor.read;

import java.io.DataInputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Finds the {@code @Nullable} type annotations in a class file (JVMS 4.7.20). Before JDK 22 javac
 * hides them from processors, so a type would be sent differently once it was read from a jar, or
 * left out of an incremental build.
 */
final class ClassFileNullness {
  private static final int FIELD_TYPE = 0x13;
  private static final int RETURN_TYPE = 0x14;

  private final DataInputStream in;
  private final Map<Integer, String> strings = new HashMap<>();
  private final Map<String, Set<String>> paths = new HashMap<>();

  private ClassFileNullness(DataInputStream in) {
    this.in = in;
  }

  /** Returns the paths of {@link Nullness} by the names of fields, and of methods with "()". */
  static Map<String, Set<String>> read(DataInputStream in) throws IOException {
    ClassFileNullness reader = new ClassFileNullness(in);
    in.skipNBytes(8); // The magic number and version.
    reader.readConstants();
    in.skipNBytes(6); // The flags, name and superclass.
    in.skipNBytes(2L * in.readUnsignedShort()); // The interfaces.
    reader.readMembers("");
    reader.readMembers("()");
    return reader.paths;
  }

  private void readConstants() throws IOException {
    int count = in.readUnsignedShort();
    for (int index = 1; index < count; ) {
      int tag = in.readUnsignedByte();
      switch (tag) {
        case 1 -> strings.put(index, in.readUTF());
        case 7, 8, 16, 19, 20 -> in.skipNBytes(2);
        case 15 -> in.skipNBytes(3);
        case 5, 6 -> in.skipNBytes(8);
        default -> in.skipNBytes(4);
      }
      // A long or a double takes two entries.
      index += tag == 5 || tag == 6 ? 2 : 1;
    }
  }

  private void readMembers(String suffix) throws IOException {
    for (int members = in.readUnsignedShort(); members > 0; members--) {
      in.skipNBytes(2); // The flags.
      String member = readString() + suffix;
      in.skipNBytes(2); // The descriptor.
      for (int attributes = in.readUnsignedShort(); attributes > 0; attributes--) {
        boolean isWanted = readString().endsWith("TypeAnnotations");
        long length = Integer.toUnsignedLong(in.readInt());
        if (isWanted) {
          readAnnotations(member);
        } else {
          in.skipNBytes(length);
        }
      }
    }
  }

  private void readAnnotations(String member) throws IOException {
    for (int annotations = in.readUnsignedShort(); annotations > 0; annotations--) {
      int target = in.readUnsignedByte();
      in.skipNBytes(
          switch (target) {
            case 0x01, 0x16 -> 1; // A type parameter or a parameter.
            case 0x12, 0x17 -> 2; // A bound or a thrown type.
            default -> 0;
          });
      StringBuilder path = new StringBuilder();
      for (int steps = in.readUnsignedByte(); steps > 0; steps--) {
        int kind = in.readUnsignedByte();
        int argument = in.readUnsignedByte();
        path.append(kind == 0 ? Nullness.ELEMENTS : kind == 3 ? Nullness.argument(argument) : "");
      }
      boolean isNullable = readAnnotation().matches("(L|.*[/$])Nullable;");
      if (isNullable && (target == FIELD_TYPE || target == RETURN_TYPE)) {
        paths.computeIfAbsent(member, unused -> new HashSet<>()).add(path.toString());
      }
    }
  }

  /** Returns an annotation's type, and skips its values. */
  private String readAnnotation() throws IOException {
    String type = readString();
    for (int values = in.readUnsignedShort(); values > 0; values--) {
      in.skipNBytes(2); // The name.
      skipValue();
    }
    return type;
  }

  private void skipValue() throws IOException {
    switch (in.readUnsignedByte()) {
      case 'e' -> in.skipNBytes(4);
      case '@' -> readAnnotation();
      case '[' -> {
        for (int values = in.readUnsignedShort(); values > 0; values--) {
          skipValue();
        }
      }
      default -> in.skipNBytes(2);
    }
  }

  private String readString() throws IOException {
    return strings.getOrDefault(in.readUnsignedShort(), "");
  }
}
