package dev.foretick.benchmarks.compiler;

import dev.foretick.benchmarks.BenchmarkException;
import dev.foretick.benchmarks.Median;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.spi.ToolProvider;
import org.apache.commons.io.file.PathUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "compiler", description = "Times javac with the processor on 50 and 500 types.")
@SuppressWarnings("NullAway.Init") // picocli fills the field.
public final class CompilerCommand implements Runnable {
  private static final int FEW = 50;
  private static final int MANY = 500;
  private static final int ROUNDS = 3;

  @Spec CommandSpec spec;

  @Override
  public void run() {
    // In one warm JVM, since starting javac takes a fixed time that would flatter the ratio.
    compile(MANY);
    double[] few = new double[ROUNDS];
    double[] many = new double[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
      few[round] = compile(FEW);
      many[round] = compile(MANY);
    }
    double fewSeconds = Median.of(Arrays.stream(few));
    double manySeconds = Median.of(Arrays.stream(many));
    PrintWriter out = spec.commandLine().getOut();
    out.printf("%3d types: %5.2f s%n%3d types: %5.2f s%n", FEW, fewSeconds, MANY, manySeconds);
    out.printf("ratio_500_vs_50=%.2f%n", manySeconds / fewSeconds);
  }

  /** Returns the seconds that it takes to process and compile a game of this many types. */
  private static double compile(int types) {
    try {
      Path folder = Files.createTempDirectory("foretick-compiler");
      try {
        return compile(SyntheticGame.write(types, folder), folder);
      } finally {
        PathUtils.deleteDirectory(folder);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static double compile(List<Path> sources, Path folder) {
    ToolProvider javac =
        ToolProvider.findFirst("javac")
            .orElseThrow(() -> new BenchmarkException("this command needs a JDK, not a JRE"));
    String classPath = System.getProperty("java.class.path");
    List<String> arguments =
        new ArrayList<>(
            List.of("-cp", classPath, "-processorpath", classPath, "-d", folder.toString()));
    sources.forEach(source -> arguments.add(source.toString()));
    StringWriter messages = new StringWriter();
    PrintWriter log = new PrintWriter(messages);
    long start = System.nanoTime();
    int status = javac.run(log, log, arguments.toArray(String[]::new));
    long nanos = System.nanoTime() - start;
    if (status != 0 || !Files.exists(folder.resolve("game/GameProtocol.class"))) {
      throw new IllegalStateException("The synthetic game did not compile:\n" + messages);
    }
    return (double) nanos / 1e9;
  }
}
