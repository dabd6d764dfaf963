package org.btlsim.scenarios.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.scenarios.writer.ScenarioWriter;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.scenario.HostGroup;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.scenario.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Lists of switches, bonds and roles. */
class CablingTest {
    private static Scenario read(String... rails) {
        return ScenarioReader.read(
                TextFile.of("s", "hosts: [{name: 'n[1-6]', rails: [" + String.join(", ", rails) + "]}]"));
    }

    @Test
    void hostsFillTheSwitchesOfEachRailInOrder() {
        Scenario scenario = read(
                "{name: a, link: 1GbE, switch: 'a[1-2]', address: 10.0.0.1/24}",
                "{name: b, link: 1GbE, switch: 'b[1-3]', hosts_per_switch: 4}");

        assertThat(scenario.groups())
                .extracting(
                        HostGroup::names,
                        group -> group.rails().get(0).switchName(),
                        group -> group.rails().get(1).switchName(),
                        group -> group.rails().get(0).address().toString())
                .containsExactly(
                        tuple(List.of("n1", "n2", "n3"), "a1", "b1", "10.0.0.1/24"),
                        tuple(List.of("n4"), "a2", "b1", "10.0.0.4/24"),
                        tuple(List.of("n5", "n6"), "a2", "b2", "10.0.0.5/24"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "name: data, members: 2                      | 2 | 50000",
                "name: data, members: 2, reported: 25GbE     | 2 | 25000",
                "name: bond0, reported: 100GbE               | 4 | 100000",
                "name: bond0.7, wire: bond0, reported: 50GbE | 2 | 50000",
                "name: bond0, reported: 50GbE, members: 1    | 1 | 50000",
                "name: bond0, reported: 40GbE                | 1 | 40000",
                "name: eth0, reported: 50GbE, role: Storage  | 1 | 50000"
            })
    void readsABondAndWritesItBack(String keys, int members, double reportedMbps) {
        Scenario scenario = read("{link: 25GbE, " + keys + "}");
        Rail rail = scenario.host(0).rails().get(0);
        Rail again = ScenarioReader.read(TextFile.of("s", ScenarioWriter.write(scenario)))
                .host(0)
                .rails()
                .get(0);

        assertThat(List.of(rail, again))
                .extracting(Rail::members, each -> each.reported().rate().toMbps(), Rail::isReserved)
                .containsOnly(tuple(members, reportedMbps, keys.contains("role")));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "switch: \"a[1-4]\"                      | 4 switches cannot share 6 hosts evenly",
                "switch: \"a[1-7]\"                      | 7 switches cannot share 6 hosts evenly",
                "switch: \"a[1-2]\", hosts_per_switch: 2 | 6 hosts do not fit on 2 switches",
                "switch: a, hosts_per_switch: 0          | hosts_per_switch cannot be",
                "hosts_per_switch: 2                     | needs switches",
                "members: 0                              | members cannot be",
                "members: 2, layer: roce                 | a bond of IP interfaces",
                "role: managment                         | did you mean management?"
            })
    void refuses(String keys, String message) {
        assertThatThrownBy(() -> read("{name: e, link: 1GbE, " + keys + "}"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }
}
