package org.btlsim.scenarios.benchmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.btlsim.scenarios.benchmark.BenchmarkTables.CLOSELY;
import static org.btlsim.scenarios.benchmark.BenchmarkTables.all;
import static org.btlsim.scenarios.benchmark.BenchmarkTables.bytesPerSecond;
import static org.btlsim.scenarios.benchmark.BenchmarkTables.only;

import org.btlsim.simulator.scenario.Benchmark;
import org.btlsim.simulator.scenario.Benchmark.Traffic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OsuOutputTest {
    @ParameterizedTest(name = "{0} / {1}")
    @CsvSource(delimiter = '|', textBlock = """
            'OSU MPI Bandwidth Test (Version 2.1)'             | Bandwidth (MB/s)        | STREAM         | 2e6
            'OSU MPI Bidirectional Bandwidth Test (Version 2.1)' | Bi-Bandwidth (MB/s)   | TWO_WAY_STREAM | 2e6
            OSU MPI Bi-Directional Bandwidth Test v5.7         | Bandwidth (MB/s)        | TWO_WAY_STREAM | 2e6
            OSU MPI-ROCM Bandwidth Test v7.3                   | Bandwidth (MB/s)        | STREAM         | 2e6
            OSU MPI Multiple Bandwidth / Message Rate Test v5.3 | MB/s                   | STREAM         | 2e6
            OSU MPI_Put Bi-directional Bandwidth Test v5.3     | Bandwidth (MB/s)        | TWO_WAY_STREAM | 2e6
            OSU MPI Latency Test v3.3                          | Latency (us)            | PING_PONG      | 4e6
            OSU MPI-CUDA Latency Test v7.5                     | Avg Latency(us)         | PING_PONG      | 4e6
            OSU MPI Multi-threaded Latency Test                | Latency (us)            | PING_PONG      | 4e6
            OSU MPI_Get latency Test v5.3                      | Latency (us)            | ROUND_TRIP     | 4e6
            OSU MPI Allreduce Latency Test v5.3                | Avg Latency(us)         | OTHER          | 4e6
            a remark                                           | Bandwidth (MB/s)        | UNTITLED       | 2e6
            a remark                                           | Bi-Bandwidth (MB/s)     | TWO_WAY_STREAM | 2e6
            """)
    void tellsTheTestByItsTitleAndTheUnitByItsHeader(String title, String column, Traffic traffic, double rate) {
        // 2 MB/s, or 8 bytes in 2 us.
        Benchmark table = only("# " + title + "\n# Size\t\t" + column + "\n8\t\t2.00\n");
        assertThat(table.traffic()).isEqualTo(traffic);
        assertThat(bytesPerSecond(table, 0)).isCloseTo(rate, CLOSELY);
    }

    @Test
    void keepsTheTimeOfAnEmptyMessage() {
        Benchmark.Point empty = only("# OSU MPI Latency Test\n# Size Latency (us)\n0 1.50\n1 1.60\n")
                .points()
                .get(0);
        assertThat(empty.rate().bitsPerSecond()).isZero();
        assertThat(empty.time().toMicros()).isCloseTo(1.5, CLOSELY);
    }

    @Test
    void takesFurtherDigitsFromTheMessageRate() {
        Benchmark table = only("""
                # OSU MPI Multiple Bandwidth / Message Rate Test v5.6.2
                # [ pairs: 4 ] [ window size: 64 ]
                # Size                  MB/s        Messages/s
                1                       0.12         123456.78
                4194304               952.57            227.11
                """);
        assertThat(table.title()).endsWith(", 4 pairs");
        assertThat(bytesPerSecond(table, 0)).isCloseTo(123456.78, CLOSELY);
        assertThat(bytesPerSecond(table, 1)).isCloseTo(952.57e6, CLOSELY);
    }

    @Test
    void takesTheWidestOfVariedWindows() {
        Benchmark table = only("""
                # OSU MPI Multiple Bandwidth / Message Rate Test v5.3
                # [ pairs: 1 ] [ window size: varied ]

                # Uni-directional Bandwidth (MB/sec)
                               1           2           4
                1           0.50        1.00        2.00
                2           1.00        2.00        4.00

                # Message Rate Profile
                               1           2           4
                1      500000.00  1000000.00  2000000.00
                2      500000.00  1000000.00  2000000.00
                """);
        assertThat(BenchmarkTables.sizes(table)).containsExactly(1L, 2L);
        assertThat(bytesPerSecond(table, 1)).isCloseTo(4e6, CLOSELY);
    }

    @Test
    void passesOverValidationAndTailColumns() {
        Benchmark table = only("""
                # OSU MPI Latency Test v7.5
                # Datatype: MPI_CHAR.
                # Size       Avg Latency(us)        Validation  P50 Tail Lat(us)
                8                       2.00              Pass              1.90
                """);
        assertThat(bytesPerSecond(table, 0)).isCloseTo(4e6, CLOSELY);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "# Size Bandwidth (MB/s)\n# Datatype: MPI_CHAR.\n4 1.00\n8 2.00\n# Datatype: MPI_INT.\n4 3.00\n",
                "# Datatype: MPI_CHAR.\n# Size MB/s\n4 1.00\n# Datatype: MPI_INT.\n# Size MB/s\n4 3.00\n"
            })
    void givesEachDatatypeItsOwnTable(String body) {
        assertThat(all("# OSU MPI Bi-Directional Bandwidth Test v7.3\n" + body))
                .extracting(Benchmark::traffic)
                .containsExactly(Traffic.TWO_WAY_STREAM, Traffic.TWO_WAY_STREAM);
    }

    @Test
    void doesNotLendATitleToTheNextTable() {
        String table = "# Size Bandwidth (MB/s)\n4 1.00\n";
        assertThat(all("# OSU MPI Bandwidth Test\n" + table + table))
                .extracting(Benchmark::traffic)
                .containsExactly(Traffic.STREAM, Traffic.UNTITLED);
    }
}
