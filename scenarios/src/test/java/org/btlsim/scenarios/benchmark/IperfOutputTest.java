package org.btlsim.scenarios.benchmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.btlsim.scenarios.benchmark.BenchmarkTables.all;

import java.util.List;
import org.btlsim.simulator.scenario.Benchmark;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IperfOutputTest {
    private static List<Double> mbps(String text) {
        return all(text).stream().map(table -> table.peak().rate().toMbps()).toList();
    }

    @Test
    void takesTheReceiversSumOfParallelStreamsInBinaryBytes() {
        assertThat(mbps("""
                [ ID] Interval           Transfer     Bitrate         Retr  Cwnd
                [SUM]   0.00-1.00   sec  47.8 MBytes  47.7 MBytes/sec    0
                [ ID] Interval           Transfer     Bitrate         Retr
                [  5]   0.00-1.00   sec  23.9 MBytes  23.8 MBytes/sec    0             sender
                [  5]   0.00-1.00   sec  23.9 MBytes  23.8 MBytes/sec                  receiver
                [  7]   0.00-1.00   sec  23.9 MBytes  23.8 MBytes/sec    0             sender
                [  7]   0.00-1.00   sec  23.9 MBytes  23.8 MBytes/sec                  receiver
                [SUM]   0.00-1.00   sec  47.8 MBytes  47.7 MBytes/sec    0             sender
                [SUM]   0.00-1.00   sec  47.8 MBytes  47.5 MBytes/sec                  receiver
                """)).containsExactly(47.5 * (1 << 20) * 8 / 1e6);
    }

    @Test
    void givesEachDirectionAndEachRunItsOwnTable() {
        assertThat(mbps("""
                [SUM][TX-C]   0.00-1.00   sec  47.8 MBytes   401 Mbits/sec    0             sender
                [SUM][TX-C]   0.00-1.00   sec  47.8 MBytes   400 Mbits/sec                  receiver
                [SUM][RX-C]   0.00-1.00   sec  35.8 MBytes   301 Mbits/sec    0             sender
                [SUM][RX-C]   0.00-1.00   sec  35.8 MBytes   300 Mbits/sec                  receiver
                and with UDP:
                run1:  [  5]   0.00-1.00   sec  23.8 MBytes   200 Mbits/sec  0.000 ms  0/763 (0%)  sender
                run1:  [  5]   0.00-1.00   sec  23.7 MBytes   199 Mbits/sec  0.022 ms  4/763 (0.52%)  receiver
                """)).containsExactly(400.0, 300.0, 199.0);
    }

    @Test
    void fallsBackOnTheSenderWhenARunWasInterrupted() {
        String run = """
                [  5]   0.00-2.51   sec  2.75 GBytes  9.50 Gbits/sec    0             sender
                [  5]   0.00-2.51   sec  0.00 Bytes  0.00 bits/sec                  receiver
                """;
        assertThat(mbps(run)).containsExactly(9500.0);
        assertThat(all(run).get(0).title()).contains("sender");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n\t\t", "\n> \t", ""})
    void readsJsonIndentedQuotedOrOnOneLine(String lineBreak) {
        String json = "{|\"end\":\t{|\"sum_sent\":\t{|\"bytes\":\t9,|\"bits_per_second\":\t9|},"
                + "|\"sum_received\":\t{|\"bytes\":25034752,|\"bits_per_second\":\t2.5e+08|},"
                + "|\"sum_received_bidir_reverse\":\t{|\"bytes\":\t12517376,|\"bits_per_second\":\t125000000|}|}|}";
        assertThat(mbps(json.replace("|", lineBreak))).containsExactly(250.0, 125.0);
    }

    @Test
    void readsASummaryThatMailHasWrapped() {
        Benchmark table = BenchmarkTables.only("""
                > [  5]   0.00-10.00  sec  1.00 GBytes   860 Mbits/sec    7
                > sender
                > [  5]   0.00-10.00  sec   954 MBytes   800 Mbits/sec
                > receiver
                """);
        assertThat(table.peak().rate().toMbps()).isEqualTo(800);
    }
}
