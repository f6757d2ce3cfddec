<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.foretick</groupId>
    <artifactId>foretick-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>foretick-benchmarks</artifactId>
  <name>Foretick benchmarks</name>
  <description>Measures speed and bandwidth beside other libraries.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.foretick</groupId>
      <artifactId>foretick-runtime</artifactId>
    </dependency>
    <!-- Makes Maven build the processor first, and recompile this module when it changes. -->
    <dependency>
      <groupId>dev.foretick</groupId>
      <artifactId>foretick-processor</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>dev.foretick</groupId>
              <artifactId>foretick-processor</artifactId>
              <version>${project.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
