package org.btlsim.scenarios.inventory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.btlsim.scenarios.Scenarios;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.scenarios.writer.ScenarioWriter;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.inventory.Imported;
import org.btlsim.simulator.scenario.Scenario;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

class CasesTest {
    static List<String> cases() throws IOException {
        try (Stream<Path> folders = Files.list(ToolSamples.FOLDER.resolve("cases"))) {
            return folders.map(folder -> "cases/" + folder.getFileName() + "/")
                    .sorted()
                    .toList();
        }
    }

    private static Map<?, ?> expected(String folder) {
        return (Map<?, ?>)
                new Load(LoadSettings.builder().build()).loadFromString(ToolSamples.text(folder + "expect.json"));
    }

    private static String input(String folder) {
        return ToolSamples.text(folder + ((List<?>) expected(folder).get("files")).get(0));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void givesTheExpectedRatesAndCounts(String folder) {
        Map<?, ?> expected = expected(folder);
        Imported imported = ToolSamples.imported(input(folder));

        if (expected.get("ports") instanceof List<?> ports) {
            assertThat(imported.ports()).hasSameSizeAs(ports);
            for (Object each : ports) {
                Map<?, ?> port = (Map<?, ?>) each;
                Double mbps = port.get("data_rate_mbps") instanceof Number rate ? rate.doubleValue() : null;
                assertThat(ToolSamples.mbps(imported, (String) port.get("name")))
                        .as("%s", port)
                        .isEqualTo(mbps);
            }
        } else {
            assertThat(List.of(imported.hosts(), imported.switches(), (int) imported.links()))
                    .isEqualTo(List.of(expected.get("hosts"), expected.get("switches"), expected.get("links")));
        }
        assertThat(imported.findings()).extracting(Finding::rule).doesNotContain("truncated-dump", "line-not-read");
    }

    @ParameterizedTest
    @MethodSource("cases")
    void readsAPasteLikeTheOriginal(String folder) {
        String original = input(folder);
        String pasted = "\ufeffHere it is:\n[root@n1 ~]# tool\n"
                + original.replace("\t", "\u00a0\u00a0  ")
                        .replaceAll("(?m)^ +", "")
                        .replace("\n", " \r\n")
                + "\n[root@n1 ~]# \n";

        assertThat(ToolSamples.body(ToolSamples.imported(pasted)))
                .isEqualTo(ToolSamples.body(ToolSamples.imported(original)));
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '"',
            value = {
                "ibstatus-degraded, Infiniband device 'mlx5_0'", "ibstat-three-kinds-of-40, CA 'mlx4_1'",
                        "ethtool-several, Settings for ens1f1",
                "ibv-devinfo-verbose, hca_id:\tmlx5_1", "ip-addr-bond-vlan, 6: ib0:",
                        "slurm-topology-tree, SwitchName=leaf1"
            })
    void aLostHeadingIsReported(String name, String heading) {
        Imported imported = ToolSamples.imported(input("cases/" + name + "/").replace(heading, ""));

        assertThat(ToolSamples.messages(imported, "line-not-read")).hasSize(1);
    }

    @Property(tries = 300, seed = "1")
    void damagedOutputIsRefusedOrGivesAScenarioThatReadsBack(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder(input(cases().get(random.nextInt(cases().size()))));
        for (int cuts = random.nextInt(4); cuts >= 0; cuts--) {
            int at = random.nextInt(text.length());
            text.delete(at, at + random.nextInt(random.nextBoolean() ? 3 : 60));
        }
        Scenario scenario;
        try {
            scenario = ToolSamples.imported(text.toString()).scenario();
        } catch (BadInputException refused) {
            assertThat(refused.place()).isPresent();
            return;
        }
        if (!scenario.groups().isEmpty()) {
            String yaml = ScenarioWriter.write(scenario);
            assertThat(ScenarioWriter.write(Scenarios.parse("imported", yaml))).isEqualTo(yaml);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "btl = tcp,self",
                "#!/bin/sh\necho UP\nibstat\nmpirun --mca btl tcp ./a.out",
                "rails:\n  - {name: eth0, btl: tcp, link: 1 Gb/s}",
                "{\"rails\":\n[{\"name\": \"eth0\"}]}"
            })
    void otherFilesAreNotHardware(String text) {
        assertThat(InventoryReader.recognises(TextFile.of("file", text))).isFalse();
        assertThatThrownBy(() -> ToolSamples.imported(text))
                .hasMessageContainingAll("file1", "ibnetdiscover", "ethtool");
    }
}
