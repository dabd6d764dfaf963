package org.btlsim.scenarios.benchmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.btlsim.scenarios.benchmark.BenchmarkTables.CLOSELY;
import static org.btlsim.scenarios.benchmark.BenchmarkTables.bytesPerSecond;
import static org.btlsim.scenarios.benchmark.BenchmarkTables.only;

import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.scenario.Benchmark;
import org.btlsim.simulator.scenario.Benchmark.Traffic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImbOutputTest {
    private static final String ONE_TIME = "#bytes #repetitions t[usec] Mbytes/sec";
    private static final String THREE_TIMES = "#bytes #repetitions t_min[usec] t_max[usec] t_avg[usec]";

    /** Every row is 1048576 bytes in 1000 us: 1048.58 of the new Mbytes a second, or 1000 of the old. */
    @ParameterizedTest(name = "{0} {2}")
    @CsvSource({
        "PingPong, " + ONE_TIME + ", 1000.00 1048.58, PING_PONG, 1",
        "PingPong, " + ONE_TIME + ", 1000.00 1000.00, PING_PONG, 1",
        "PingPing, " + ONE_TIME + ", 1000.00 1000.00, PING_PING, 1",
        "Multi-PingPong, " + THREE_TIMES + " Mbytes/sec, 900.00 1000.00 950.00 1000.00, PING_PONG, 1",
        "Sendrecv, " + THREE_TIMES + " Mbytes/sec, 900.00 1000.00 950.00 2000.00, SEND_RECEIVE, 2",
        "Exchange, " + THREE_TIMES + " Mbytes/sec, 900.00 1000.00 950.00 4194.30, TWO_WAY_STREAM, 4",
        "Sendrecv, " + THREE_TIMES + ", 900.00 1000.00 950.00, SEND_RECEIVE, 2",
        "Exchange, " + THREE_TIMES + ", 900.00 1000.00 950.00, TWO_WAY_STREAM, 4",
        "Bidir_Put, " + ONE_TIME + ", 1000.00 1000.00, PING_PING, 1",
        "Allreduce, " + THREE_TIMES + ", 900.00 1000.00 950.00, OTHER, 1",
        "Uniband, #bytes #repetitions Mbytes/sec Msg/sec, 1000.00 1000, STREAM, 1",
        "Biband, #bytes #repetitions Mbytes/sec Msg/sec, 2097.15 2000, TWO_WAY_STREAM, 2"
    })
    void countsBytesWhicheverMegabyteIsPrinted(String name, String header, String row, Traffic traffic, int messages) {
        Benchmark table = only("# Benchmarking " + name + "\n# #processes = 2\n" + header + "\n1048576 40 " + row);
        assertThat(table.traffic()).isEqualTo(traffic);
        assertThat(bytesPerSecond(table, 0)).isCloseTo(messages * 1048576 / 1000e-6, CLOSELY);
    }

    @Test
    void oneTitleStandsOverBothModesOfAOneSidedTest() {
        String table = ONE_TIME + "\n4 1000 1.00 4.00\n";
        String text =
                "# Benchmarking Unidir_Put\n#    MODE: AGGREGATE\n" + table + "#    MODE: NON-AGGREGATE\n" + table;
        assertThat(BenchmarkTables.all(text + table))
                .extracting(Benchmark::title, Benchmark::traffic)
                .containsExactly(
                        tuple("IMB Unidir_Put, aggregate", Traffic.STREAM),
                        tuple("IMB Unidir_Put, non-aggregate", Traffic.ROUND_TRIP),
                        tuple("IMB table", Traffic.UNTITLED));
    }

    @Test
    void leavesOutABarrierAndNotesATimeOut() {
        Benchmark table = only("""
                # Benchmarking Sendrecv
                # #processes = 4
                       #bytes #repetitions  t_min[usec]  t_max[usec]  t_avg[usec]   Mbytes/sec
                         1024         1000         2.00         2.00         2.00      1024.00
                         2048 time-out.; Time limit (secs_per_sample * msg_sizes_list_len) is over
                # Benchmarking Barrier
                 #repetitions  t_min[usec]  t_max[usec]  t_avg[usec]
                         1000         0.50         0.60         0.55
                """);
        assertThat(table.title()).isEqualTo("IMB Sendrecv, 4 processes");
        assertThat(BenchmarkTables.sizes(table)).containsExactly(1024L);
        assertThat(table.gaps()).containsExactly(new Place("run.txt", 5));
    }

    @Test
    void p2pGivesOnePairsTimeThoughItsRateIsOfAllRanks() {
        // Each of the two ranks sends 1000 bytes in 2 us: 1000 MB/s together.
        Benchmark table = BenchmarkTables.only("""
                # Benchmarking PingPing
                # #processes = 2
                 #bytes #repetitions t[usec] Mbytes/sec Msg/sec
                   1000 1000 2.00 1000.00 1000000
                """);

        assertThat(table.points().get(0).time().toMicros()).isCloseTo(2, BenchmarkTables.CLOSELY);
    }
}
