package dev.foretick.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import dev.foretick.codec.BitReader;
import dev.foretick.codec.BitWriter;
import dev.foretick.codec.DeltaCompressor;
import dev.foretick.codec.Serializer;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import javax.tools.JavaFileObject;

/** Sources compiled in memory with the processor, and the classes that came of them. */
final class Build extends ClassLoader {
  static final Path RESOURCES = Path.of("src/test/resources");

  private static final String IMPORTS =
      "import dev.foretick.*; import dev.foretick.annotation.*; import dev.foretick.codec.*;"
          + " import java.util.*; import org.jspecify.annotations.Nullable;"
          + " import static dev.foretick.annotation.Audience.*;"
          + " import static dev.foretick.annotation.Authority.CONTROLLER;"
          + " import static dev.foretick.annotation.Delivery.*;"
          + " import static dev.foretick.annotation.Spectators.*;"
          + " import static dev.foretick.annotation.WhenMissing.*;";

  private final Map<String, byte[]> classes = new TreeMap<>();
  private final Map<String, String> generated = new TreeMap<>();

  /** Requires a compile without a single warning. */
  Build(Compilation compilation, ClassLoader parent) {
    super(parent);
    assertThat(compilation.diagnostics()).isEmpty();
    for (JavaFileObject file : compilation.generatedFiles()) {
      String path = file.toUri().getPath().replaceFirst("^/\\w+/", "");
      try (InputStream in = file.openInputStream()) {
        if (file.getKind() == JavaFileObject.Kind.CLASS) {
          classes.put(path, in.readAllBytes());
        } else {
          generated.put(path, file.getCharContent(false).toString());
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  /** Compiles the members of a class named {@code game.Game}. */
  static Build of(String members) {
    return of(List.of(game(members)));
  }

  static Build of(List<JavaFileObject> sources) {
    return new Build(strict().compile(sources), Build.class.getClassLoader());
  }

  /**
   * Nothing claims the annotations of JSpecify, and JOML's class files are themselves warned of.
   */
  static Compiler strict(Processor... others) {
    return javac(others)
        .withOptions("-Xlint:all,-processing,-classfile", "-Xdoclint:all,-missing", "-Werror");
  }

  static Compiler javac(Processor... others) {
    return Compiler.javac()
        .withProcessors(
            Stream.concat(Stream.of(new ForetickProcessor()), Stream.of(others)).toList());
  }

  /** Returns the tests' own class path, after a directory of classes. */
  static List<File> classPathWith(Path directory) {
    Stream<String> own =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1));
    return Stream.concat(Stream.of(directory.toFile()), own.map(File::new)).toList();
  }

  static String gameText(String members) {
    return "package game; " + IMPORTS + " public class Game {\n" + members + "\n}";
  }

  static JavaFileObject game(String members) {
    return JavaFileObjects.forSourceString("game.Game", gameText(members));
  }

  /** Returns a source file with the usual imports. */
  static JavaFileObject source(String name, String declaration) {
    int dot = name.lastIndexOf('.');
    String header = dot < 0 ? "" : "package " + name.substring(0, dot) + ";";
    return JavaFileObjects.forSourceString(name, header + IMPORTS + declaration);
  }

  static String text(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static List<Path> filesIn(Path directory) {
    try (Stream<Path> files = Files.list(directory)) {
      return files.sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static JavaFileObject resource(Path file) {
    String name = file.getFileName().toString().replace(".java", "");
    return JavaFileObjects.forSourceString(name, text(file));
  }

  /** Returns the generated sources by their paths. */
  Map<String, String> generated() {
    return generated;
  }

  byte[] classFile(String name) {
    return classes.get(name.replace('.', '/') + ".class");
  }

  void writeClasses(Path directory) throws IOException {
    for (Map.Entry<String, byte[]> entry : classes.entrySet()) {
      Path file = directory.resolve(entry.getKey());
      Files.createDirectories(file.getParent());
      Files.write(file, entry.getValue());
    }
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    byte[] bytes = classFile(name);
    if (bytes == null) {
      throw new ClassNotFoundException(name);
    }
    return defineClass(name, bytes, 0, bytes.length);
  }

  /** Takes a type's name as in its generated classes, such as {@code game.Game_Move}. */
  @SuppressWarnings("unchecked")
  Serializer<Object> serializer(String type) {
    return (Serializer<Object>) instance(type + "Serializer");
  }

  @SuppressWarnings("unchecked")
  DeltaCompressor<Object> compressor(String type) {
    return (DeltaCompressor<Object>) instance(type + "DeltaCompressor");
  }

  Object instance(String generatedClass) {
    return reflect(() -> open(loadClass(generatedClass).getDeclaredField("INSTANCE")).get(null));
  }

  /** Calls the only static method of that name. */
  Object call(String type, String method, Object... arguments) {
    return reflect(
        () -> {
          Method found =
              Stream.of(loadClass(type).getDeclaredMethods())
                  .filter(each -> each.getName().equals(method))
                  .findAny()
                  .orElseThrow();
          return open(found).invoke(null, arguments);
        });
  }

  /** Calls a type's only constructor. */
  Object create(String type, Object... arguments) {
    return reflect(
        () -> {
          Constructor<?> constructor = loadClass(type).getDeclaredConstructors()[0];
          return open(constructor).newInstance(arguments);
        });
  }

  static Object field(Object object, String name) {
    return reflect(
        () -> {
          Field field = object.getClass().getDeclaredField(name);
          return open(field).get(object);
        });
  }

  /** Checks that a value survives its serializer, and its compressor, unchanged. */
  void assertRoundTrips(String type, Object value) {
    Serializer<Object> serializer = serializer(type);
    assertSameFields(serializer.fromBytes(serializer.toBytes(value)), value);
    assertSameFields(throughDelta(type, value, value), value);
  }

  Object throughDelta(String type, Object baseline, Object value) {
    BitWriter out = new BitWriter();
    compressor(type).writeDelta(baseline, value, out);
    return compressor(type).readDelta(baseline, reader(out.toByteArray()));
  }

  static BitReader reader(byte[] bytes) {
    BitReader in = new BitReader();
    in.reset(bytes, 0, bytes.length);
    return in;
  }

  static void assertSameFields(Object actual, Object expected) {
    assertThat(actual)
        .usingRecursiveComparison()
        .withComparatorForType(Float::compare, Float.class)
        .withComparatorForType(Double::compare, Double.class)
        .ignoringCollectionOrderInFields("tags")
        .isEqualTo(expected);
  }

  private interface Reflection {
    Object run() throws ReflectiveOperationException;
  }

  private static Object reflect(Reflection reflection) {
    try {
      return reflection.run();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(e.toString(), e);
    }
  }

  private static <T extends java.lang.reflect.AccessibleObject> T open(T member) {
    member.setAccessible(true);
    return member;
  }
}
