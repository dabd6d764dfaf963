package org.btlsim.simulator.ob1.rules;

import static org.assertj.core.api.Assertions.assertThat;

import org.btlsim.simulator.TwoHosts;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.input.Place;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RailUnitMismatchTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "3125, MB/s",
        "2900, MB/s",
        "2980, MiB/s",
        "25, Gb/s",
        "23, Gb/s",
        "3, GB/s",
        "25000000, kb/s",
        "25000k, multiply",
        "3125M, multiply"
    })
    void namesTheUnitAndPointsAtTheSetting(String text, String unit) {
        TwoHosts hosts = TwoHosts.on("4.1").ethernet(25, 25).mca("btl_tcp_bandwidth_eth1=" + text);

        Finding finding = hosts.finding("unit-mismatch");

        assertThat(finding.message()).contains(unit);
        assertThat(finding.rail()).contains("eth1");
        assertThat(finding.place()).contains(new Place("test.yaml", 2));
        assertThat(hosts.fixedAs(finding).weights()).containsExactly(0.5, 0.5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"25000", "23400", "25k", "0", "12500", "1000"})
    void leavesOtherFiguresAlone(String text) {
        assertThat(TwoHosts.on("4.1")
                        .ethernet(25, 25)
                        .mca("btl_tcp_bandwidth_eth1=" + text)
                        .findings("unit-mismatch"))
                .isEmpty();
    }

    @Test
    void givesTheLoss() {
        // eth0 carries 8/9 of each message where it should carry half: 1 - (1/2) / (8/9).
        assertThat(TwoHosts.on("4.1")
                        .ethernet(25, 25)
                        .mca("btl_tcp_bandwidth_eth1=3125")
                        .finding("unit-mismatch")
                        .message())
                .contains("1/8 of its link", "lose 44%");
    }

    @Test
    void correctsTwoWrongRailsTogether() {
        TwoHosts hosts =
                TwoHosts.on("5.0").ethernet(25, 10).mca("btl_tcp_bandwidth_eth0=25", "btl_tcp_bandwidth_eth1=1250");

        assertThat(hosts.findings("unit-mismatch"))
                .hasSize(2)
                .allSatisfy(finding -> assertThat(finding.fix())
                        .contains("--mca btl_tcp_bandwidth_eth0 25000 --mca btl_tcp_bandwidth_eth1 10000"));
    }

    @Test
    void findsASlipOnTheReceiverAlone() {
        assertThat(TwoHosts.on("4.1")
                        .ethernet(25, 25)
                        .receiverMca("btl_tcp_bandwidth_eth1=3125")
                        .finding("unit-mismatch")
                        .message())
                .startsWith("eth1 of b ");
    }

    @Test
    void offersNoFixThatTheOverrideFileWouldBeat() {
        Finding finding = TwoHosts.on("4.1")
                .ethernet(25, 25)
                .overrideFile("btl_tcp_bandwidth_eth1=3125")
                .finding("unit-mismatch");

        assertThat(finding.fix()).isEmpty();
        assertThat(finding.message()).contains("override file", "lose 44%");
    }

    @Test
    void aTenthOfTheLinkIsNoUnit() {
        assertThat(TwoHosts.on("4.1")
                        .ethernet(10, 10)
                        .mca("btl_tcp_bandwidth_eth1=1000")
                        .seriousRules())
                .containsExactly("weight-mismatch");
    }

    @Test
    void leavesARailThatIsWrongForAnotherReasonItsOwnFinding() {
        TwoHosts hosts = TwoHosts.on("r23712").rail("mlx4_0:1 openib 4xDDR").rail("myri0 mx 10Gb/s");

        assertThat(hosts.finding("unit-mismatch").rail()).contains("myri0");
        assertThat(hosts.finding("weight-mismatch").rail()).contains("mlx4_0:1");
    }
}
