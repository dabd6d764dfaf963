package org.btlsim.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.scenario.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScenariosTest {
    @Test
    void theJavadocExampleRuns() {
        Scenario scenario = Scenarios.parse("two rails", """
                rails:
                  - {name: eth0, btl: tcp, link: 25 Gb/s}
                  - {name: eth1, btl: tcp, link: 10 Gb/s}
                """);

        assertThat(scenario.host(0).rails()).extracting(Rail::name).containsExactly("eth0", "eth1");
    }

    @Test
    void everyExampleIsBundledUnderItsTitle() {
        String[] files = Path.of("examples").toFile().list((folder, name) -> name.endsWith(".yaml"));

        assertThat(files).isNotEmpty().allSatisfy(file -> {
            String name = file.replace(".yaml", "");
            String title = Scenarios.read(Path.of("examples", file)).name();
            assertThat(title)
                    .isNotEqualTo(file)
                    .isEqualTo(Scenarios.bundled(name).name());
            assertThat(Scenarios.bundledTitles()).containsEntry(name, title);
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"absent", "../examples/absent", ""})
    void refusesAnUnknownBundledName(String name) {
        assertThatThrownBy(() -> Scenarios.bundled(name)).hasMessageContaining("no bundled scenario");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{rails: [], settings: [pom.xml]}",
                "{rails: [{name: e, btl: tcp, link: 1GbE, measured: pom.xml}]}"
            })
    void aTextCannotReachFiles(String text) {
        assertThatThrownBy(() -> Scenarios.parse("pasted", text))
                .hasMessageStartingWith("pasted:1: this text cannot refer to the file \"pom.xml\"");
    }

    @Test
    void aMissingNeighbourIsReportedAtItsKey(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("s.yaml"), "rails:\n- {name: e, btl: tcp, link: 1GbE,\n   measured: gone.txt}");

        assertThatThrownBy(() -> Scenarios.read(file))
                .hasMessageStartingWith(file + ":3: " + folder.resolve("gone.txt") + ": there is no such file");
    }
}
