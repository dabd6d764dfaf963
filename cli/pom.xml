<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.btlsim</groupId>
    <artifactId>btlsim-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>btlsim-cli</artifactId>
  <description>The btlsim command and the explorer's server.</description>

  <dependencies>
    <dependency>
      <groupId>org.btlsim</groupId>
      <artifactId>btlsim-simulator</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.btlsim</groupId>
      <artifactId>btlsim-scenarios</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.btlsim</groupId>
      <artifactId>btlsim-reports</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
