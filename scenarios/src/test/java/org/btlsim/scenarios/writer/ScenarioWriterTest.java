package org.btlsim.scenarios.writer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.StringLength;
import org.btlsim.scenarios.Scenarios;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.scenario.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScenarioWriterTest {
    private static final String EVERY_KEY = """
            format: 1
            name: "Old: and new"
            openmpi: 1.10.7
            mca:
              btl: "^sm"
              btl_tcp_bandwidth: "010"
              btl_tcp_if_exclude: ""
            hosts:
              - name: "n[01-04,07]"  # 5 hosts
                mca:
                  btl_tcp_latency: 5
                ram: 64 GiB
                processes: 16
                driver: mlx4-ofed1
                rails:
                  - {name: ib0, btl: tcp, link: 203.17 Mb/s, reported: unknown, address: 10.0.0.1/24, mtu: 2044, \
            latency: 1.2345 us, switch: s1, wire: "mlx4_0:1"}
                  - {name: "mlx4_0:1", btl: openib, link: 4x FDR, layer: roce, subnet: a, adapter: card, \
            bus: PCIe 3 x8, device: 4099}  # 54.5 Gb/s
            switches:
              - "s[1-2],top"
            links:  # from every switch of one list to every switch of the other
              - {from: "s[1-2]", to: top, link: unknown, count: 2}  # fill in link
            """;

    @Test
    void writesEveryKeyAsItWasRead() {
        assertThat(ScenarioWriter.write(Scenarios.parse("file", EVERY_KEY))).isEqualTo(EVERY_KEY);
    }

    @Test
    void aFlagStillBeatsAHostsSetting() {
        Scenario flagged = Scenarios.parse("file", EVERY_KEY).withMca("btl_tcp_latency", "9");
        Scenario again = Scenarios.parse("file", ScenarioWriter.write(flagged));

        assertThat(again.configurationOf(again.groups().get(0)).number("btl_tcp_latency"))
                .hasValue(9);
    }

    @Property(tries = 300, seed = "1")
    void anyTextStaysText(@ForAll @StringLength(max = 30) String text) {
        assertReadsBack(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"null", "~", "a # b", "a\nrails: []", "*x", "- x", " x ", "a\u00a0b", "\"\\", "😀", "{a}"})
    void yamlSyntaxStaysText(String text) {
        assertReadsBack(text);
    }

    private static void assertReadsBack(String text) {
        Scenario scenario = Scenarios.parse("file", EVERY_KEY).withMca("free_text", text);
        Scenario again = Scenarios.parse("file", ScenarioWriter.write(scenario, List.of(text)));

        assertThat(again.settings()).extracting(Setting::name, Setting::text).endsWith(tuple("free_text", text));
    }
}
