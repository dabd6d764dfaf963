package org.btlsim.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Path;
import java.util.List;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.scenario.Address;
import org.btlsim.simulator.scenario.Cables;
import org.btlsim.simulator.scenario.Driver;
import org.btlsim.simulator.scenario.Host;
import org.btlsim.simulator.scenario.HostGroup;
import org.btlsim.simulator.scenario.HostMemory;
import org.btlsim.simulator.scenario.LinkLayer;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.units.Size;
import org.btlsim.simulator.units.Time;
import org.junit.jupiter.api.Test;

/** The promise that format 1 stays readable, with the same meaning. */
class FormatOneTest {
    private static final Path FROZEN = Path.of("src/test/resources/format-1");

    private final Scenario scenario = Scenarios.read(FROZEN.resolve("every-key.yaml"));

    @Test
    void readsTheScenarioAndItsSettings() {
        assertThat(scenario.name()).isEqualTo("Every key");
        assertThat(scenario.release().name()).isEqualTo("1.10.7");
        assertThat(scenario.configurationOf(scenario.groups().get(0)).winners())
                .extracting(Setting::name, Setting::text, Setting::layer)
                .containsExactlyInAnyOrder(
                        tuple("btl_tcp_latency", "7", Layer.USER_FILE),
                        tuple("pml", "ob1", Layer.SCENARIO),
                        tuple("btl_tcp_if_exclude", "", Layer.SCENARIO),
                        tuple("btl_tcp_bandwidth", "0x10", Layer.HOST));
    }

    @Test
    void readsHosts() {
        HostGroup nodes = scenario.groups().get(0);

        assertThat(nodes.names()).containsExactly("node01", "node02", "node03");
        assertThat(nodes.memory()).isEqualTo(new HostMemory(Size.ofGiB(64), 16, Driver.MLX4));
        assertThat(scenario.host("store").rails().get(0).link()).isNull();
    }

    @Test
    void readsAnEthernetRail() {
        Host third = scenario.host("node03");
        Rail rail = third.rails().get(0);

        assertThat(List.of(rail.name(), rail.btl(), rail.switchName(), rail.wire()))
                .containsExactly("eth0.7", "tcp", "leaf1", "eth0");
        assertThat(rail.link().rate().toMbps()).isEqualTo(25_000);
        assertThat(rail.reported().rate().toMbps()).isEqualTo(10_000);
        assertThat(third.addressOn(rail)).contains(Address.parse("10.0.0.3/24"));
        assertThat(rail.mtu()).isEqualTo(Size.ofBytes(9000));
        assertThat(rail.latency()).isEqualTo(Time.ofMicros(12));
        assertThat(rail.measured().largestSize()).isEqualTo(Size.ofMiB(4));
    }

    @Test
    void readsAnRdmaRail() {
        Rail rail = scenario.host(0).rails().get(1);

        assertThat(rail.reported().rate().toMbps()).isEqualTo(32_000);
        assertThat(rail.layer()).isEqualTo(LinkLayer.ROCE);
        assertThat(List.of(rail.subnet(), rail.adapter(), rail.bus().name(), rail.device()))
                .containsExactly("a", "card", "PCIe 3 x8", "MT4099");
    }

    @Test
    void readsTheFabric() {
        assertThat(scenario.switches()).containsExactly("leaf1", "leaf2", "spine");
        assertThat(scenario.links())
                .extracting(Cables::from, Cables::to, cables -> String.valueOf(cables.link()), Cables::count)
                .containsExactly(
                        tuple(List.of("leaf1", "leaf2"), List.of("spine"), "100 Gb/s", 4),
                        tuple(List.of("leaf1"), List.of("leaf2"), "null", 1));
    }

    @Test
    void topLevelRailsAreTwoHosts() {
        Scenario pair = Scenarios.read(FROZEN.resolve("two-hosts.json"));

        assertThat(pair.name()).isEqualTo("two-hosts.json");
        assertThat(pair.groups().get(0).names()).containsExactly("node1", "node2");
        assertThat(pair.groups().get(0).memory()).isEqualTo(new HostMemory(Size.ofGiB(8), 2, Driver.MLX5));
        assertThat(pair.host(1).rails().get(0).reported()).isNull();
    }
}
