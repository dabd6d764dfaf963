package org.btlsim.scenarios.benchmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.btlsim.scenarios.benchmark.BenchmarkTables.CLOSELY;
import static org.btlsim.scenarios.benchmark.BenchmarkTables.bytesPerSecond;
import static org.btlsim.scenarios.benchmark.BenchmarkTables.only;

import org.btlsim.simulator.scenario.Benchmark;
import org.btlsim.simulator.scenario.Benchmark.Traffic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NetpipeOutputTest {
    /** 131072 bytes are 2^20 bits, so in 1 ms they make 1000 of NetPIPE's Mbps. */
    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "3.x file, '  131072 1000.000000   0.00100000', PING_PONG, 1",
        "2.x file, '0.001000 1000.000000 1048576 131072 0.000000', PING_PONG, 1",
        "3.x terminal, ' 33:  131072 bytes    200 times -->   1000.00 Mbps in    1000.00 usec', PING_PONG, 1",
        "2.x terminal, ' 33:  131072 bytes  200 times --> 1000.00 Mbps in 0.001000 sec', PING_PONG, 1",
        "terminal with -2, ' 33:  131072 bytes    200 times -->   2000.00 Mbps in    1000.00 usec', SEND_RECEIVE, 2"
    })
    void takesAMegabitAsTwoToTheTwenty(String form, String row, Traffic traffic, int directions) {
        Benchmark table = only(row);
        assertThat(table.traffic()).isEqualTo(traffic);
        assertThat(BenchmarkTables.sizes(table)).containsExactly(131072L);
        assertThat(bytesPerSecond(table, 0)).isCloseTo(directions * 131072e3, CLOSELY);
    }

    @Test
    void halvesTheSizesInAFileOfBothDirections() {
        // Recorded with NetPIPE 3.7.2 and -2, whose terminal output starts at 1, 2 and 3 bytes.
        Benchmark table = only("2 13.913043 0.00000110\n4 29.090909 0.00000105\n6 45.714286 0.00000100\n");
        assertThat(table.traffic()).isEqualTo(Traffic.SEND_RECEIVE);
        assertThat(BenchmarkTables.sizes(table)).containsExactly(1L, 2L, 3L);
        assertThat(bytesPerSecond(table, 0)).isCloseTo(13.913043 * (1 << 20) / 8, CLOSELY);
    }

    @Test
    void knowsStreamingByItsBanner() {
        String row = "0: 1 bytes 200 times --> 6.37 Mbps in 1.20 usec";
        assertThat(only("Streaming in one direction only.\n" + row).traffic()).isEqualTo(Traffic.STREAM);
    }
}
