package org.btlsim.simulator.ob1.btl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.btlsim.simulator.TwoHosts;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.scenario.LinkLayer;
import org.btlsim.simulator.simulation.Message;
import org.btlsim.simulator.striping.Protocol;
import org.btlsim.simulator.units.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SelectionTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(
            delimiter = '|',
            value = {
                "btl_openib_if_include=mlx4_0     | 0.5 | 0.5 | 0",
                "btl_openib_if_include=mlx4_0:2   | 0   | 1   | 0",
                "btl_openib_if_exclude=mlx4_0:1   | 0   | 0.5 | 0.5",
                "btl_openib_max_btls=1            | 1   | 0   | 0"
            })
    void openibOpensTheListedPorts(String setting, double first, double second, double third) {
        TwoHosts ports = TwoHosts.on("1.10")
                .rail("mlx4_0:1 openib QDR")
                .rail("mlx4_0:2 openib QDR")
                .rail("mlx4_1:1 openib QDR")
                .mca(setting);

        assertThat(ports.weights()).containsExactly(first, second, third);
    }

    @Test
    void openibPairsPortsWithinASubnetAndLeavesTheSurplus() {
        TwoHosts unlike = TwoHosts.on("1.6")
                .senderRail("mlx4_0:1 openib QDR")
                .senderRail("mlx4_0:2 openib QDR")
                .receiverRail("mthca0:1 openib DDR");

        assertThat(unlike.weights()).containsExactly(1.0, 0.0);
    }

    @Test
    void fromRelease4OpenibNeedsLeaveForInfiniBandButNotForRoce() {
        TwoHosts hosts = TwoHosts.on("4.1")
                .rail("mlx5_0:1 openib 100Gb/s", rail -> rail.layer(LinkLayer.ROCE))
                .rail("mlx5_0:2 openib EDR")
                .mca("btl_openib_receive_queues=P,65536,256,192,128");

        assertThat(hosts.weights()).containsExactly(1.0, 0.0);
        assertThat(hosts.mca("btl_openib_allow_ib=true").weights()).containsExactly(0.5, 0.5);
    }

    @Test
    void mxPeersNeedOneLineSpeed() {
        assertThat(TwoHosts.on("1.6")
                        .senderRail("myri0 mx 2Gb/s")
                        .receiverRail("myri0 mx 10Gb/s")
                        .sweep()
                        .runs())
                .isFalse();
    }

    @Test
    void tcpIsOffWithBothListsOrAnUnknownName() {
        assertThat(TwoHosts.on("4.1")
                        .ethernet(10)
                        .mca("btl_tcp_if_include=eth0", "btl_tcp_if_exclude=lo")
                        .weights())
                .containsExactly(0.0);
        assertThat(TwoHosts.on("4.1")
                        .ethernet(10)
                        .mca("btl_tcp_if_include=eth0,eth7")
                        .weights())
                .containsExactly(0.0);
    }

    @ParameterizedTest(name = "{0} with {1}")
    @CsvSource(
            delimiter = '|',
            value = {
                "1.6  | btl=                                  | sm     | COPY",
                "1.10 | btl=                                  | vader  | RGET",
                "1.10 | btl=sm,self                           | sm     | COPY",
                "4.1  | btl_vader_single_copy_mechanism=none  | vader  | COPY",
                "4.1  | btl=smcuda,vader,self                 | smcuda | COPY",
                "5.0  | btl=vader,self                        | sm     | RGET",
                "5.0  | smsc=^cma                             | sm     | COPY",
                "5.0  | btl=^sm                               | eth0   | PUT"
            })
    void ranksOfOneHostUseSharedMemory(String release, String setting, String rail, Protocol protocol) {
        Message message = TwoHosts.on(release)
                .ethernet(10)
                .mca(setting)
                .onOneHost()
                .send(1 << 20)
                .get(0);

        assertThat(message.bytes()).containsEntry(rail, Size.ofMiB(1));
        assertThat(message.protocol()).isEqualTo(protocol);
        assertThat(message.time()).isEmpty();
    }

    @Test
    void refusesAbsurdlyManyLinks() {
        assertThatThrownBy(() -> TwoHosts.on("4.1")
                        .ethernet(10)
                        .mca("btl_tcp_links=4000000000")
                        .sweep())
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("test.yaml:2", "limit of 64");
    }
}
