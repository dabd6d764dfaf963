package org.btlsim.cli.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.concurrent.Callable;
import org.btlsim.reports.document.Format;
import org.btlsim.reports.document.Report;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.scenario.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

class ShellTest {
    private static final String SCENARIO = "{name: côté, rails: [{name: eth0, btl: tcp, link: 1 Gb/s}]}";

    @TempDir
    Path folder;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    /** Prints what the shared options made of the command line. It offers CSV and has none. */
    @Command(name = "probe")
    static final class Probe implements Callable<Integer> {
        @Mixin
        private ScenarioOptions scenario;

        @Mixin
        private final OutputOptions output;

        Probe(Terminal terminal) {
            output = OutputOptions.of(terminal, Format.CSV, Format.CONF);
        }

        @Override
        public Integer call() {
            Scenario read = scenario.load();
            String text = read.name() + " " + read.release() + " "
                    + read.host(0).rails().stream().map(Rail::name).toList()
                    + read.settings().stream()
                            .map(set -> set.name() + "=" + set.text())
                            .toList();
            output.write(Report.of(() -> null, json -> {})
                    .withVerbatim(Format.TEXT, () -> text)
                    .withVerbatim(Format.CONF, () -> "conf"));
            return ExitStatus.FAULT_FOUND;
        }
    }

    private int run(OutputStream stdout, String... args) {
        Terminal terminal =
                new Terminal(new ByteArrayInputStream(SCENARIO.getBytes(UTF_8)), stdout, err, Map.of(), folder);
        return Shell.execute(new CommandLine(Probe.class, new CommandFactory(terminal)), terminal, args);
    }

    private static OutputStream failing(String why) {
        return new OutputStream() {
            @Override
            public void write(int oneByte) throws IOException {
                throw new IOException(why);
            }
        };
    }

    @Test
    void takesAnyMcaValue() {
        run(out, "--mca", "a", "", "--mca", "b", "-1", "-", "--mca", "c", "@x", "--openmpi", "4.1.4");

        assertThat(out.toString(UTF_8)).as("%s", err).isEqualTo("côté 4.1.4 [eth0][a=, b=-1, c=@x]");
    }

    @Test
    void theScenariosFilesAreReadAsTheChosenReleaseReadsThem() throws IOException {
        Files.createDirectory(folder.resolve("site"));
        Files.writeString(
                folder.resolve("site/s.yaml"), "{name: s, rails: [], settings: openmpi-mca-params-override.conf}");
        Files.writeString(folder.resolve("site/openmpi-mca-params-override.conf"), "btl = self\n");
        Files.writeString(folder.resolve("job.sh"), "mpirun --mca btl tcp,self ./a.out\n");

        run(out, "site/s.yaml", "--settings", "job.sh");
        run(out, "site/s.yaml", "--settings", "job.sh", "--openmpi", "1.6");

        // 1.6 knows no override file.
        assertThat(out.toString(UTF_8)).as("%s", err).isEqualTo("s 5.0.10 [][btl=self]" + "s 1.6.5 [][btl=tcp,self]");
    }

    @Test
    void ompiInfoSuppliesAReleaseThatNobodyNamed() throws IOException {
        Files.writeString(folder.resolve("info.txt"), "package:Open MPI\nompi:version:full:4.1.4\n");

        run(out, "-", "--settings", "info.txt");

        assertThat(out.toString(UTF_8)).as("%s", err).startsWith("côté 4.1.4");
    }

    @Test
    void namesRailsAsTheKernelWould() {
        run(out, "--rail", "openib:4xDDR", "--rail", "MX:10Gb/s", "--rail", "tcp:1GbE", "--rail", "tcp:unknown");

        assertThat(out.toString(UTF_8)).contains("1.6.5 [mlx4_0:1, myri0, eth0, eth1]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --format text            | no scenario is given
            - --rail tcp:1Gb/s       | both the scenario
            --rail tcp               | --rail: "tcp" is not BTL:LINK
            --rail tcp:10            | --rail:
            --rail sm:1Gb/s          | is not a rail
            - --mca btl              | --mca: a name and a value
            - --mca btl=tcp -o a.txt | --mca: a name and a value
            - --mca btl -o a.txt     | --mca: a name and a value
            - --openmpi 4.2          | --openmpi: btlsim has no tables
            - --format html          | --format: this command does not print "html"; use one of text, csv, conf
            - -o a.png               | end the name in one of .txt, .csv, .conf
            - -o missing/a.txt       | missing/a.txt: its directory does not exist
            - --fromat csv           | unknown option "--fromat"; did you mean --format?
            - extra                  | unexpected argument "extra"
            - --format               | missing required parameter
            absent.yaml              | absent.yaml: there is no such file
            a\u001b[2J               | a\\u001b[2J: there is no such file
            """)
    void refusesInOneLine(String args, String message) {
        assertThat(run(out, args.split(" ", 0))).isEqualTo(2);
        assertThat(err.toString(UTF_8)).startsWith("btlsim: ").contains(message).hasLineCount(1);
        assertThat(out.size()).isZero();
    }

    @Test
    void replacesFilesThroughLinksAndKeepsTheirPermissions() throws IOException {
        Path real = Files.writeString(folder.resolve("real"), "earlier");
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-rw----"));
        Path link = Files.createSymbolicLink(folder.resolve("link.conf"), real);

        run(out, "-", "-o", "link.conf", "-o", "new.TXT");

        assertThat(link).isSymbolicLink();
        assertThat(real).hasContent("conf");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
                .isEqualTo("rw-rw----");
        assertThat(folder.resolve("new.TXT")).hasBinaryContent(out.toByteArray());
    }

    @Test
    void writesNoFileIfOneFails() throws IOException {
        Path earlier = Files.writeString(folder.resolve("a.txt"), "earlier");

        assertThat(run(out, "-", "-o", "a.txt", "-o", "b.csv")).isEqualTo(2);
        assertThat(earlier).hasContent("earlier");
        assertThat(folder.toFile().list()).containsExactly("a.txt");
    }

    @Test
    void neverReplacesAnInput() throws IOException {
        Path input = Files.writeString(folder.resolve("a.txt"), SCENARIO);

        assertThat(run(out, "a.txt", "-o", "./a.txt")).isEqualTo(2);
        assertThat(input).usingCharset(UTF_8).hasContent(SCENARIO);
    }

    @Test
    void neverReplacesAnInputThatCameOnStandardInput() throws IOException {
        Path input = Files.writeString(folder.resolve("a.txt"), SCENARIO);

        assertThat(run(out, "-", "-o", "a.txt")).isEqualTo(2);
        assertThat(input).usingCharset(UTF_8).hasContent(SCENARIO);
    }

    @Test
    void followsADanglingLinkAndRefusesACircle() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link.conf"), Path.of("real"));
        Path circle = Files.createSymbolicLink(folder.resolve("circle.conf"), Path.of("circle.conf"));

        run(out, "-", "-o", "link.conf");

        assertThat(link).isSymbolicLink();
        assertThat(folder.resolve("real")).hasContent("conf");
        assertThat(run(out, "-", "-o", "circle.conf")).isEqualTo(2);
        assertThat(circle).isSymbolicLink();
    }

    @ParameterizedTest
    @ValueSource(strings = {"x", "longer than the new content"})
    void keepsHardLinks(String earlier) throws IOException {
        Path other = Files.createLink(folder.resolve("other"), Files.writeString(folder.resolve("a.conf"), earlier));

        run(out, "-", "-o", "a.conf");

        assertThat(other).hasContent("conf");
        assertThat(folder).isDirectoryNotContaining("glob:**/.btlsim-*");
    }

    @Test
    void keepsTheOwnerAndTheGroup() throws IOException {
        Path file = Files.writeString(folder.resolve("a.conf"), "earlier");
        assumeTrue(Files.getAttribute(file, "unix:uid").equals(0), "only root can give a file away");
        Files.setAttribute(file, "unix:uid", 1234);
        Files.setAttribute(file, "unix:gid", 5678);

        run(out, "-", "-o", "a.conf");

        assertThat(file).hasContent("conf");
        assertThat(Files.readAttributes(file, "unix:uid,gid")).isEqualTo(Map.of("uid", 1234, "gid", 5678));
    }

    @Test
    void aClosedPipeKeepsTheStatusAndTheFiles() {
        assertThat(run(failing("Broken pipe"), "-", "-o", "a.conf")).isEqualTo(1);
        assertThat(folder.resolve("a.conf")).hasContent("conf");
        assertThat(err.size()).isZero();
    }

    @Test
    void aFullDiskIsAnError() {
        assertThat(run(failing("No space left on device"), "-")).isEqualTo(2);
        assertThat(err.toString(UTF_8)).contains("No space left").hasLineCount(1);
    }
}
