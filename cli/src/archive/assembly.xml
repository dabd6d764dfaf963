<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>archive</id>
  <formats>
    <format>tar.gz</format>
  </formats>

  <files>
    <file>
      <source>../btlsim</source>
      <outputDirectory>bin</outputDirectory>
      <fileMode>0755</fileMode>
    </file>
    <file>
      <source>target/btlsim.jar</source>
      <outputDirectory>lib</outputDirectory>
      <fileMode>0644</fileMode>
    </file>
    <file>
      <source>target/btlsim.bash</source>
      <outputDirectory>share/bash-completion/completions</outputDirectory>
      <destName>btlsim</destName>
      <fileMode>0644</fileMode>
    </file>
  </files>

  <fileSets>
    <fileSet>
      <directory>..</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>LICENSE</include>
        <include>README.md</include>
        <include>docs/**</include>
        <include>scenarios/examples/**</include>
        <include>scenarios/scenario.schema.json</include>
      </includes>
    </fileSet>
    <fileSet>
      <directory>src/archive</directory>
      <outputDirectory>.</outputDirectory>
      <excludes>
        <exclude>assembly.xml</exclude>
      </excludes>
    </fileSet>
  </fileSets>

  <!-- One jar can hold only one META-INF/LICENSE, so each library's own goes into a folder of its name. -->
  <dependencySets>
    <dependencySet>
      <outputDirectory>licenses/${artifact.artifactId}</outputDirectory>
      <useProjectArtifact>false</useProjectArtifact>
      <unpack>true</unpack>
      <unpackOptions>
        <includes>
          <include>**/*LICENSE*</include>
          <include>**/NOTICE*</include>
          <include>about.html</include>
        </includes>
      </unpackOptions>
    </dependencySet>
  </dependencySets>
</assembly>
