package org.btlsim.scenarios.benchmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.btlsim.scenarios.benchmark.BenchmarkTables.all;
import static org.btlsim.scenarios.benchmark.BenchmarkTables.only;
import static org.btlsim.scenarios.benchmark.BenchmarkTables.sizes;

import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.scenario.Benchmark;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BenchmarkReaderTest {
    private static final String STREAM = "# OSU MPI Bandwidth Test\n# Size Bandwidth (MB/s)\n1 2.50\n65536 900.00\n";
    private static final String PING_PONG = "# OSU MPI Latency Test\n# Size Latency (us)\n1 2.50\n65536 90.00\n";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "> ",
                ">> > ",
                "| ",
                "&gt; ",
                "\u00a0\u00a0",
                "[1,0]<stdout>:",
                "[0] ",
                " 0: ",
                "\033[1;32m",
                "\n"
            })
    void readsThroughWhatIsPutBeforeEachLine(String mark) {
        Benchmark marked = only(STREAM.replaceAll("(?m)^", mark));
        assertThat(marked.points()).isEqualTo(only(STREAM).points());
        assertThat(marked.traffic()).isEqualTo(Benchmark.Traffic.STREAM);
    }

    @Test
    void passesOverWarningsRemarksAndASignature() {
        Benchmark table = only("""
                # OSU MPI Bandwidth Test
                # Size Bandwidth (MB/s)
                [node01:4711] 1 more process has sent help message
                1 2.50
                mlx4: local QP operation err
                2 5.00   <-- is this right?
                4 10.00
                2 nodes, 1 port each, with
                2 3.5 GHz processors.
                --
                555 1234
                """);
        assertThat(sizes(table)).containsExactly(1L, 2L, 4L);
        assertThat(table.gaps()).isEmpty();
    }

    @Test
    void keepsTablesOfSeveralToolsInOrderAndDropsAHeaderWithoutRows() {
        String netpipe = "131072 1000.000000 0.00100000\n";
        assertThat(all("# OSU MPI Bandwidth Test\n# Size Bandwidth (MB/s)\nmpirun: killed\n" + STREAM + netpipe
                        + PING_PONG))
                .extracting(table -> table.title() + ":" + table.place().line() + ":"
                        + table.points().size())
                .containsExactly("OSU MPI Bandwidth Test:5:2", "NetPIPE:8:1", "OSU MPI Latency Test:10:2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"131072", "131072 -nan", "131072 inf"})
    void notesARowWithoutAResult(String row) {
        assertThat(only(STREAM + row).gaps()).containsExactly(new Place("run.txt", 5));
    }

    @ParameterizedTest(name = "{1}")
    @CsvSource(delimiter = '|', textBlock = """
            'Is this fast?'                                        | run.txt: no table
            '# Size Bandwidth (MB/s)'                              | run.txt: no table
            'Results:~1 2.50~2 5.00'                               | run.txt:2: no table: these numbers have no header
            '# Size Bandwidth (furlongs/s)~1 2.50'                 | run.txt:1: unknown unit "furlongs/s"
            '# Size Bandwidth~1 2.50'                              | run.txt:1: unknown unit: the table's header names none
            '#bytes #repetitions t[msec] Mbytes/sec~1 10 2.50 0.1' | run.txt:1: unknown unit "t[msec]"
            '#bytes #iterations t_avg[cycles]~2 10 2.50'           | run.txt:1: unknown unit "cycles"
            '0: 1 bytes 9 times --> 6.37 Gbps in 1.20 usec'        | run.txt:1: unknown unit "Gbps"
            '[ 5] 0.00-1.00 sec 1 MBytes 8 Mbaud/sec receiver'     | run.txt:1: unknown unit "Mbaud/sec"
            '"sum_received": {"bytes": 5,'                         | run.txt:1: iperf3's sum has no readable bytes
            '# Size Bandwidth (MB/s)~1 2,50'                       | run.txt:2: the comma in "2,50"
            '# Size Bandwidth (MB/s)~1 2.50~1,024 9.00'            | run.txt:3: the comma in "1,024"
            '# Size Bandwidth (MB/s)~1 -2.50'                      | run.txt:2: "-2.50" is not a result
            """)
    void saysWhyItRefuses(String text, String message) {
        assertThatThrownBy(() -> all(text.replace('~', '\n')))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "0.00000000000000000001", "999999999999999.9e99"})
    void takesAbsurdFiguresWithoutOverflow(String figure) {
        Benchmark table = only("#bytes #repetitions t[usec] Mbytes/sec\n8 1000 2.00 " + figure);
        assertThat(table.points().get(0).time().toMicros()).isBetween(0.0, 2.0);
    }

    private static Benchmark forRail(String text) {
        return BenchmarkReader.readForRail(TextFile.of("run.txt", text));
    }

    @Test
    void givesARailThePingPongAmongSeveralTables() {
        assertThat(forRail(STREAM + PING_PONG).title()).isEqualTo("OSU MPI Latency Test");
        assertThat(forRail(STREAM + PING_PONG.replace("65536", "8")).title()).isEqualTo("OSU MPI Bandwidth Test");
    }

    @Test
    void refusesARailTwoLikeTablesOrNoneThatShowsItsBandwidth() {
        assertThatThrownBy(() -> forRail(STREAM + STREAM))
                .hasMessageStartingWith("run.txt:6: this table and the one at line 2");
        assertThatThrownBy(() -> forRail(STREAM.replace("65536", "8"))).hasMessageContaining("stops at 8 B");
        assertThatThrownBy(() -> forRail(PING_PONG.replace("MPI", "MPI Broadcast")))
                .hasMessageContaining("not a transfer between two ranks");
    }

    @Test
    void refusesTablesSideBySideRatherThanDropOne() {
        assertThatThrownBy(() -> BenchmarkTables.all("# Size Bandwidth (MB/s) # Size Bandwidth (MB/s)\n1 1.00 1 2.00"))
                .hasMessageContaining("run.txt:1")
                .hasMessageContaining("side by side");
    }

    @Test
    void refusesMoreLinesThanTheLimit() {
        String table = "# Size Bandwidth (MB/s)\n1 1.00\n";
        assertThat(BenchmarkTables.all(table + "\n".repeat(199_998))).hasSize(1);
        assertThatThrownBy(() -> BenchmarkTables.all(table + "\n".repeat(199_999)))
                .hasMessageContaining("limit of 200,000 lines");
    }
}
