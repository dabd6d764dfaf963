package org.btlsim.cli.importing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.btlsim.cli.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImportCommandTest {
    private static final String PORT = "Settings for eth0:\n\tSpeed: 25000Mb/s\n\tLink detected: yes\n";

    @TempDir
    Path folder;

    @Test
    void printsAndWritesTheSameScenario() throws IOException {
        Run run = Run.in(folder).stdin(PORT).of("import", "-", "--openmpi", "4.1.4", "-o", "host.yaml");

        assertThat(run.status()).isZero();
        assertThat(run.out())
                .contains("# note[addresses-unknown]", "openmpi: 4.1.4", "{name: eth0, btl: tcp, link: 25 Gb/s}");
        assertThat(Files.readString(folder.resolve("host.yaml"))).isEqualTo(run.out());
    }

    @Test
    void jsonCountsWhatTheFilesDescribe() {
        Map<String, Object> json = Run.in(folder)
                .stdin("[me@n1 ~]$ ethtool eth0\n" + PORT)
                .of("import", "-", "--format", "json")
                .json();

        assertThat(json)
                .contains(entry("hosts", 1), entry("switches", 0), entry("links", 0))
                .containsEntry(
                        "ports",
                        List.of(Map.of("name", "eth0", "host", "n1", "state", "active", "data_rate_mbps", 25000)));
    }

    @Test
    void readsAFolderAsSysfs() throws IOException {
        Files.writeString(
                Files.createDirectories(folder.resolve("sys/class/net/eth7")).resolve("speed"), "10000\n");

        assertThat(Run.in(folder).of("import", "--local", "sys").out())
                .contains("{name: eth7, btl: tcp, link: 10 Gb/s}");
    }

    @Test
    void aScenarioWithoutHostsReplacesNoFile() throws IOException {
        Path mine = Files.writeString(folder.resolve("mine.yaml"), "name: mine\n");

        Run run = Run.in(folder).stdin("# Library version: 1.15.0\n").of("import", "-", "-o", "mine.yaml");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("no usable port");
        assertThat(mine).hasContent("name: mine\n");
    }

    @Test
    void aTruncatedFileIsAlsoReportedOnStandardError() {
        Run run = Run.in(folder)
                .stdin("SwitchName=top Switches=leaf1 Nodes=n[1-2]")
                .of("import", "-");

        assertThat(run.status()).isZero();
        assertThat(run.err()).contains("error[truncated-dump]", "leaf1");
    }

    @ParameterizedTest
    @CsvSource({"import, nothing to import", "import - --local, one or the other", "import - --link 100, has no unit"})
    void refusals(String line, String cause) {
        Run run = Run.in(folder).stdin(PORT).of((Object[]) line.split(" "));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(cause);
        assertThat(run.out()).isEmpty();
    }
}
