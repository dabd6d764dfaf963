package org.btlsim.scenarios.benchmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import org.btlsim.scenarios.text.TextFile;
import org.junit.jupiter.api.Test;

class Iperf2OutputTest {
    private static final Path RECORDINGS = Path.of("src/test/resources/fuzz/benchmark");

    private static List<Long> mbps(String text) {
        return BenchmarkTables.all(text).stream()
                .map(table -> Math.round(table.peak().rate().toMbps()))
                .toList();
    }

    /** iperf 2.1.8 on loopback; each command stands above its output. 2191 MBytes/sec are 18,379 Mb/s. */
    @Test
    void takesEachRunsSummary() {
        assertThat(mbps(TextFile.read(RECORDINGS.resolve("iperf2-client")).text()))
                .containsExactly(4530L, 12_100L, 8990L, 9404L, 18_379L, 110L, 105L, 216L, 104L, 105L);
    }

    @Test
    void aSumStandsOnlyForItsOwnStreams() {
        assertThat(mbps(TextFile.read(RECORDINGS.resolve("iperf2-server")).text()))
                .containsExactly(6460L, 11_600L, 14_800L, 14_800L);
    }

    @Test
    void aRunThatWasCutShortHasNoSummary() {
        assertThatThrownBy(
                        () -> mbps(
                                "[  3]  0.0- 1.0 sec  1.09 GBytes  9.36 Gbits/sec\n[  3]  1.0- 2.0 sec  1.09 GBytes  9.36 Gbits/sec"))
                .hasMessageContaining("no summary");
    }
}
