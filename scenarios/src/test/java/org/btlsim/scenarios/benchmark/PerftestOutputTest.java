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

class PerftestOutputTest {
    @ParameterizedTest(name = "{0} in {1}")
    @CsvSource({
        "RDMA_Write BW Test, MB/sec, STREAM, 104857600",
        "Send BW Test, MiB/sec, STREAM, 104857600",
        "RDMA_Read Bidirectional BW Test, Gb/sec, TWO_WAY_STREAM, 12500000000"
    })
    void readsTheAverageInEachUnit(String title, String unit, Traffic traffic, double rate) {
        Benchmark table = only(title + "\n #bytes #iterations BW peak[" + unit + "] BW average[" + unit + "]\n"
                + "Conflicting CPU frequency values detected: 1200.000000 != 2400.000000\n 65536 5000 0.00 100.00\n");
        assertThat(table.traffic()).isEqualTo(traffic);
        assertThat(bytesPerSecond(table, 0)).isCloseTo(rate, CLOSELY);
    }

    @Test
    void takesFurtherDigitsFromTheMessageRate() {
        Benchmark table = only("""
                #bytes #iterations BW peak[Gb/sec] BW average[Gb/sec] MsgRate[Mpps]
                2 5000 0.11 0.11 6.897101
                8388608 5000 0.94 0.94 0.000014
                """);
        assertThat(bytesPerSecond(table, 0)).isCloseTo(2 * 6.897101e6, CLOSELY);
        assertThat(table.traffic()).isEqualTo(Traffic.UNTITLED);
    }

    @ParameterizedTest(name = "{0}: {1}")
    @CsvSource({
        "Send, t_min[usec] t_max[usec] t_typical[usec] t_avg[usec] 99% percentile[usec], 1.00 9.00 2.00 3.00 8.00,"
                + " PING_PONG",
        "RDMA_Read, t_min[usec] t_max[usec] t_typical[usec], 1.00 9.00 2.00, ROUND_TRIP",
        "Atomic FETCH_AND_ADD, t_avg[usec] tps average, 2.00 500000.00, ROUND_TRIP"
    })
    void readsTheTypicalTime(String verb, String columns, String cells, Traffic traffic) {
        Benchmark table = only(verb + " Latency Test\n#bytes #iterations " + columns + "\n8 1000 " + cells);
        assertThat(table.traffic()).isEqualTo(traffic);
        assertThat(table.points().get(0).time().toMicros()).isCloseTo(2, CLOSELY);
    }
}
