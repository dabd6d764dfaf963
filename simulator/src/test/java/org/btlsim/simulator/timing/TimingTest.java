package org.btlsim.simulator.timing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.Locale;
import org.btlsim.simulator.TwoHosts;
import org.btlsim.simulator.scenario.Host;
import org.btlsim.simulator.scenario.LinkLayer;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.simulation.Engines;
import org.btlsim.simulator.simulation.Message;
import org.btlsim.simulator.striping.Datatype;
import org.btlsim.simulator.units.Bus;
import org.btlsim.simulator.units.Size;
import org.btlsim.simulator.units.Time;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimingTest {
    private static final long LARGE = 1L << 30;

    /** The published payload shares, in percent. */
    @ParameterizedTest(name = "{0} at {1}")
    @CsvSource({
        "infiniband, 1024, 97.52",
        "infiniband, 2048, 98.75",
        "roce, 1500, 92.59",
        "roce, 9000, 98.04",
        "iwarp, 1500, 94.15",
        "iwarp, 9000, 99.00"
    })
    void packetHeadersTakeTheirShare(String layer, long mtu, double percent) {
        TwoHosts hosts = TwoHosts.on("3.1")
                .rail(
                        "a:1 openib 100Gb/s",
                        rail -> rail.layer(LinkLayer.valueOf(layer.toUpperCase(Locale.ROOT)))
                                .mtu(Size.ofBytes(mtu)))
                .mca("btl_openib_receive_queues=P,65536,256,192,128");

        assertThat(gbps(hosts)).isCloseTo(percent, within(0.02));
    }

    @ParameterizedTest(name = "{1} on {0} with code {2}")
    @CsvSource({
        "2.1, InfiniHost, , 1024",
        "2.1, MT25204, , 2048",
        "2.1, ConnectX-3 Pro, , 2048",
        "2.1, ConnectX-5, , 4096",
        "2.1, something new, , 1024",
        "2.1, ConnectX-5, 3, 4096",
        "3.1, ConnectX-5, 3, 1024"
    })
    void theMtuIsOpenMpisDefaultForTheDevice(String release, String device, String code, long mtu) {
        Scenario scenario = TwoHosts.on(release)
                .rail("a:1 openib QDR", rail -> rail.device(device))
                .mca("btl_openib_mtu=" + (code == null ? "" : code))
                .scenario();
        Host host = scenario.host(0);

        assertThat(Engines.framing(scenario, host, host.rails().get(0)).mtu()).isEqualTo(mtu);
    }

    @Test
    void aRendezvousCostsTwoMoreTripsThanAnEagerMessage() {
        List<Message> messages = TwoHosts.on("4.1")
                .rail("eth0 tcp 1000Tb/s", rail -> rail.latency(Time.ofMicros(10)))
                .send(1, 100_000);

        assertThat(messages.get(0).time().orElseThrow().toMicros()).isCloseTo(10, within(0.01));
        assertThat(messages.get(1).time().orElseThrow().toMicros()).isCloseTo(30, within(0.01));
        assertThat(bottleneck(messages.get(1))).isEqualTo("latency");
    }

    @Test
    void aWireIsAsFastAsItsSlowerEnd() {
        assertThat(gbps(TwoHosts.on("5.0").senderRail("eth0 tcp 25Gb/s").receiverRail("eth0 tcp 10Gb/s")))
                .isCloseTo(10 * 1448 / 1538.0, within(0.01));
    }

    @Test
    void twoFdrPortsOnOneCardAreWorthAboutOne() {
        TwoHosts card = TwoHosts.on("3.1")
                .rail("mlx4_0:1 openib FDR", rail -> rail.bus(Bus.parse("PCIe 3 x8")))
                .rail("mlx4_0:2 openib FDR")
                .mca("btl_openib_flags=send,put");

        // 8 lanes of 8 GT/s, coded 128b/130b, with 256 bytes of payload in 280.
        assertThat(gbps(card)).isCloseTo(64 * 128 / 130.0 * 256 / 280, within(0.01));
        assertThat(bottleneck(card.send(LARGE).get(0))).isEqualTo("bus of mlx4_0 (PCIe 3 x8)");
    }

    @Test
    void railsOnOnePortShareIt() {
        TwoHosts vlans = TwoHosts.on("5.0").ethernet(10).rail("eth0.7 tcp 10Gb/s", rail -> rail.wire("eth0"));

        assertThat(gbps(vlans)).isCloseTo(10 * 1448 / 1538.0, within(0.01));
    }

    @Test
    void aStreamUsesBothPortsWhereOneMessageUsesOne() {
        TwoHosts ports = TwoHosts.on("3.1").rail("a:1 openib QDR").rail("b:1 openib QDR");
        double port = 32_000 * 2048 / 2074.0;

        assertThat(1000 * gbps(ports)).isCloseTo(port, withinPercentage(0.1));
        assertThat(streaming(ports).oneWay(Size.ofMiB(4)).orElseThrow().rate().toMbps())
                .isCloseTo(2 * port, withinPercentage(0.1));
        assertThat(streaming(ports).bothWays(Size.ofMiB(4)).orElseThrow().rate().toMbps())
                .isCloseTo(4 * port, withinPercentage(0.1));
    }

    @Test
    void bothDirectionsShareAPciXBus() {
        TwoHosts card = TwoHosts.on("1.4").rail("mthca0:1 openib SDR", rail -> rail.bus(Bus.parse("PCI-X 133")));

        Throughput both = streaming(card).bothWays(Size.ofMiB(4)).orElseThrow();

        assertThat(both.rate().toBytesPerSecond()).isCloseTo(1067e6, withinPercentage(0.1));
        assertThat(both.bottleneck().kind()).isEqualTo(Bottleneck.Kind.PORT_OR_BUS);
    }

    @Test
    void aFifthPutWaitsForASlot() {
        TwoHosts five = TwoHosts.on("4.1").ethernet(1, 1, 1, 1, 1).mca("pml_ob1_max_rdma_per_request=5");

        assertThat(gbps(five)).isCloseTo(5 * 1448 / 1538.0 / 2, within(0.01));
        assertThat(bottleneck(five.send(LARGE).get(0))).isEqualTo("limit on concurrent puts");
    }

    @Test
    void fragmentsDealtInTurnTieAFastRailToASlowOne() {
        TwoHosts unequal = TwoHosts.on("4.1").ethernet(3, 1).mca("btl_tcp_flags=send");

        // Each rail gets a quarter at the slow pace; the other half then goes at 3 Gb/s: 1/4 + 1/6 of a second a Gb.
        assertThat(gbps(unequal)).isCloseTo(12 / 5.0 * 1448 / 1538, within(0.02));
        assertThat(bottleneck(unequal.send(LARGE).get(0))).isEqualTo("fragments waiting for eth1");
    }

    private static double gbps(TwoHosts hosts) {
        return LARGE * 8e-9 / hosts.send(LARGE).get(0).time().orElseThrow().seconds();
    }

    private static Streaming streaming(TwoHosts hosts) {
        return new Streaming(hosts.sweep().trial().timing(), Datatype.CONTIGUOUS);
    }

    private static String bottleneck(Message message) {
        return message.transfer().orElseThrow().bottleneck().toString();
    }
}
