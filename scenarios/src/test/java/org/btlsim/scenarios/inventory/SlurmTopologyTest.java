package org.btlsim.scenarios.inventory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.btlsim.scenarios.inventory.ToolSamples.imported;
import static org.btlsim.scenarios.inventory.ToolSamples.messages;

import org.btlsim.scenarios.importing.Importer;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.inventory.Imported;
import org.btlsim.simulator.scenario.Cables;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.units.Link;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SlurmTopologyTest {
    private static final String TREE = ToolSamples.text("cases/slurm-topology-tree/topology.conf");

    @Test
    void linkSpeedIsNeverTakenForARate() {
        assertThat(ToolSamples.rails(imported(TREE)).get(0).link()).isNull();
        assertThat(messages(imported(TREE), "rate-missing"))
                .singleElement()
                .asString()
                .startsWith("LinkSpeed has no unit");
    }

    @ParameterizedTest
    @CsvSource({"25 Gb/s, tcp", "4x EDR, openib"})
    void theSuppliedLinkGoesOnEveryCable(String link, String btl) {
        Scenario scenario = Importer.assemble(ToolSamples.inventory(TREE), null, Link.parse(link))
                .scenario();

        assertThat(scenario.host("bigmem01").rails())
                .extracting(Rail::btl, Rail::link, Rail::switchName)
                .containsExactly(tuple(btl, Link.parse(link), "leaf3"));
        assertThat(scenario.links()).extracting(Cables::link).containsExactly(Link.parse(link));
    }

    @Test
    void aNodeBelowTwoSwitchesHasTwoRails() {
        assertThat(ToolSamples.rails(imported("SwitchName=a Nodes=\"n[1-2]\"\nSwitchName=b \\\n  Nodes=n1")))
                .extracting(Rail::switchName)
                .containsExactly("a", "b");
    }

    @Test
    void scontrolRepeatsNodesAtUpperLevels() {
        assertThat(imported("SwitchName=a Level=0 LinkSpeed=1 Nodes=n[1-2]\n"
                                + "SwitchName=top Level=1 LinkSpeed=1 Nodes=n[1-2] Switches=a")
                        .links())
                .isEqualTo(3);
    }

    @Test
    void whatIsMissingIsReported() {
        Imported imported = imported("SwitchName=top Switches=s[1-2]\nInclude more.conf\nSwitchName=s1 Nodes=n1,\\");

        assertThat(messages(imported, "truncated-dump")).hasSize(2).anyMatch(message -> message.contains("s2"));
        assertThat(messages(imported, "line-not-read")).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "SwitchName=a Nodes=n2 | already defined at file1:1",
                "SwitchName=b Nodes=a | both a node and a switch",
                "SwitchName=b Nodes=n[1-999999],m | limit",
                "SwitchName=b Nodes=n[1- | n[1-",
                "BlockName=b Nodes=n2 | block topology"
            })
    void refusals(String second, String cause) {
        assertThatThrownBy(() -> imported("SwitchName=a Nodes=n1\n" + second))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("file1:2", cause);
    }

    @Test
    void topologyYamlGivesWhatTopologyConfDoes() {
        String conf =
                "SwitchName=top Switches=rack[1-2]\nSwitchName=rack1 Nodes=cn[01-04]\nSwitchName=rack2 Nodes=cn[05-08]";
        String others =
                "```yaml\n$ cat topology.yaml\n- {topology: spare, tree: {switches: [{switch: s, nodes: n1}]}}\n- {topology: f, flat: true}\n";
        Imported imported =
                ToolSamples.imported(ToolSamples.seed("topology.yaml").replace("---\n", others));

        assertThat(ToolSamples.body(imported)).isEqualTo(ToolSamples.body(ToolSamples.imported(conf)));
        assertThat(ToolSamples.messages(imported, "not-imported")).hasSize(2);
    }

    @Test
    void topologyYamlWithoutATreeOrWithAMisspeltKeyIsRefused() {
        assertThatThrownBy(() -> ToolSamples.imported("- topology: f\n  flat: true"))
                .hasMessageContaining("no topology here is a tree");
        assertThatThrownBy(() ->
                        ToolSamples.imported(ToolSamples.seed("topology.yaml").replace("children", "childs")))
                .hasMessageStartingWith("file1:7:");
    }
}
