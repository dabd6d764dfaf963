package org.btlsim.simulator.ob1.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.btlsim.scenarios.Scenarios;
import org.btlsim.simulator.Simulator;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.simulation.Query;
import org.btlsim.simulator.units.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which jobs hang, and which lists cure them, was observed on 4.1.4 and 5.0.10. */
class RailLeadsNowhereTest {
    private static final String DOCKER = "{name: docker0, link: 10 Gb/s, address: 172.17.0.1/16}";

    /** Two hosts with a good eth0, and one more rail each. */
    private static Scenario hosts(String release, String mca, String first, String second, String more) {
        return Scenarios.parse("test.yaml", """
            openmpi: %s
            mca: {pml: ob1, %s}
            hosts:
              - name: a
                rails: [{name: eth0, link: 10 Gb/s, address: 10.0.0.1/24}, %s]
              - name: b
                rails: [{name: eth0, link: 10 Gb/s, address: 10.0.0.2/24}, %s]
            %s
            """.formatted(release, mca, first, second, more));
    }

    private static Scenario onSwitches(String mca, String links) {
        return hosts(
                "4.1",
                mca,
                "{name: eth1, link: 10 Gb/s, address: 10.0.1.1/24, switch: s1}",
                "{name: eth1, link: 10 Gb/s, address: 10.0.1.2/24, switch: s2}",
                "switches: [s1, s2, spine]\n" + links);
    }

    /** Each as "severity rail fix". */
    private static List<String> hangs(Scenario scenario) {
        return Simulator.simulate(scenario, Query.sweep().withSizes(List.of(Size.ofBytes(8)))).findings().stream()
                .filter(finding -> finding.rule().equals("job-may-hang"))
                .map(RailLeadsNowhereTest::brief)
                .toList();
    }

    private static String brief(Finding finding) {
        return finding.severity().label() + " " + finding.rail().orElseThrow() + " "
                + finding.fix().orElseThrow();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4.1 | ''                                  | error docker0 --mca btl_tcp_if_exclude lo,docker0
            5.0 | ''                                  | error docker0 --mca btl_tcp_if_exclude lo,docker0
            5.0 | btl_tcp_if_exclude: "lo,virbr0"     | error docker0 --mca btl_tcp_if_exclude lo,virbr0,docker0
            5.0 | btl_tcp_if_include: "eth0,docker0"  | error docker0 --mca btl_tcp_if_include eth0
            5.0 | btl_tcp_if_exclude: docker0         | error lo --mca btl_tcp_if_exclude docker0,lo
            4.1 | btl_tcp_if_include: "lo,eth0"       | error lo --mca btl_tcp_if_include eth0
            4.1 | btl_tcp_if_include: 10.0.0.0/24     |
            5.0 | btl_tcp_if_exclude: "lo,docker0"    |
            """)
    void oneAddressOnBothHostsIsFatalWhileTcpSelectsIt(String release, String mca, String expected) {
        assertThat(hangs(hosts(release, mca, DOCKER, DOCKER, "")))
                .isEqualTo(expected == null ? List.of() : List.of(expected));
    }

    @ParameterizedTest
    @ValueSource(strings = {"10 Gb/s", "unknown"})
    void tuneLeavesItOut(String link) {
        String rail = "{name: usb0, link: " + link + ", address: 192.168.7.2/32}";

        assertThat(Simulator.tune(hosts("5.0", "", rail, rail, ""), Query.sweep())
                        .settings())
                .isEqualTo(Map.of("btl_tcp_if_exclude", "lo,usb0"));
    }

    @Test
    void anExcludeListWouldTakeALongerNameWithIt() {
        String rail = "{name: eth, link: 10 Gb/s, address: 192.168.7.2/24}";

        assertThat(hangs(hosts("5.0", "", rail, rail, ""))).containsExactly("error eth --mca btl_tcp_if_include eth0");
    }

    @Test
    void dockersDefaultAddressOnOneOfTwoLikeHostsIsProbablyOnBoth() {
        Scenario scenario = Scenarios.parse("test.yaml", "rails: [{name: eth0, link: 10 Gb/s}, " + DOCKER + "]");

        assertThat(hangs(scenario)).containsExactly("warning docker0 --mca btl_tcp_if_exclude lo,docker0");
    }

    @Test
    void aRailNeedsCablesBetweenItsSwitches() {
        assertThat(hangs(onSwitches("", "links: [{from: s1, to: spine, link: 10 Gb/s}]")))
                .containsExactly("error eth1 --mca btl_tcp_if_exclude lo,eth1");
        assertThat(hangs(onSwitches("", "links: [{from: [s1, s2], to: spine, link: 10 Gb/s}]")))
                .isEmpty();
    }

    @Test
    void aJobWhoseOnlyRailHasNoCablesDoesNotRun() {
        assertThat(Simulator.simulate(onSwitches("btl_tcp_if_include: eth1", ""), Query.sweep())
                        .runs())
                .isFalse();
    }
}
