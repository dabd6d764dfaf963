package org.btlsim.scenarios.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.scenario.Benchmark;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LostRowsTest {
    private static final String HEADER = "# OSU MPI Bandwidth Test v7.3\n# Size Bandwidth (MB/s)\n";

    private static List<Integer> lostLines(String text) {
        return BenchmarkTables.all(text).stream()
                .flatMap(table -> table.gaps().stream())
                .map(Place::line)
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "64 [n1:123] warning\n 50.1",
                "64[n1:123] warning",
                "[n1:123] warning64  50.10",
                "64 50.1[n1:123] warning",
                "64 50.1WARNING: no ports",
                "64 N/A",
                "64 Killed"
            })
    void aBrokenRowIsReportedWhereverItStands(String row) {
        assertThat(lostLines(HEADER + "32 25.0\n" + row + "\n128 99.0")).containsExactly(4);
        assertThat(lostLines(HEADER + "32 25.0\n" + row)).containsExactly(4);
        assertThat(lostLines(HEADER + row + "\n128 99.0")).containsExactly(3);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2 more processes have sent help message",
                "[n1:3] 3 ranks",
                "3 total processes killed",
                "10.0.0.3 is up"
            })
    void proseIsNoRow(String line) {
        assertThat(lostLines(HEADER + "1 1.0\n" + line + "\n4 4.0\n" + line)).isEmpty();
    }

    @Test
    void rowsThatBelongToNoCurveAreReportedWithTheNearest() {
        assertThat(lostLines("8 1.5\n" + HEADER + "1 1.0\n" + HEADER + "1 nan")).containsExactly(1, 7);
    }

    @Test
    void netpipeReportsItsRowsToo() {
        assertThat(
                        lostLines(
                                "0: 1024 bytes 1000 times --> 651.04 Mbps in 12.00 usec\n1: 2048 bytes 1000 times --> [n1:1] oops"))
                .containsExactly(2);
        assertThat(lostLines("1024 651.041667 0.00001200\n2048 inf 0.00000000\n4096 130"))
                .containsExactly(2, 3);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[1,0]<stdout>:",
                "Tue Mar  3 10:00:00 2020<stdout>:",
                "[Tue Mar  3 10:00:00 2020][1,0]<stdout>: ",
                "[0] "
            })
    void aLabelInsideARowLosesNothing(String label) {
        Benchmark table =
                BenchmarkTables.only(label + "  0: 1024 bytes 1000 times --> " + label + " 651.04 Mbps in 12.00 usec");

        assertThat(BenchmarkTables.sizes(table)).containsExactly(1024L);
    }
}
