<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.btlsim</groupId>
    <artifactId>btlsim-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>btlsim-reports</artifactId>
  <description>Results as text, JSON, CSV, SARIF, HTML and charts.</description>

  <dependencies>
    <dependency>
      <groupId>org.btlsim</groupId>
      <artifactId>btlsim-simulator</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.jfree</groupId>
      <artifactId>jfreechart</artifactId>
      <version>1.5.6</version>
    </dependency>
  </dependencies>
</project>
