package org.btlsim.scenarios.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import org.btlsim.scenarios.Scenarios;
import org.btlsim.scenarios.writer.ScenarioWriter;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.mca.UcxValue;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.scenario.Scenario;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UcxKeysTest {
    private static final String TEXT = """
            ucx: 1.20
            env: {UCX_MAX_RNDV_RAILS: 4, NCCL_IB_HCA: mlx5, OMPI_MCA_pml: ucx}
            hosts:
              - name: a
                env: {UCX_MAX_RNDV_RAILS: 3}
                rails:
                  - {name: "mlx5_0:1", layer: infiniband, link: HDR, numa_distance: 21}
                  - {name: eth0, link: 25 Gb/s}
              - {name: b, rails: []}
            """;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void readsTheKeysAndWritesThemBack(boolean rewritten) {
        Scenario read = Scenarios.parse("s.yaml", TEXT);
        Scenario scenario = rewritten ? Scenarios.parse("s.yaml", ScenarioWriter.write(read)) : read;

        assertThat(scenario.ucx()).hasToString("1.20");
        assertThat(scenario.release()).hasToString("5.0.10");
        assertThat(scenario.configurationOf(scenario.groups().get(0)).text("pml"))
                .isEqualTo("ucx");
        assertThat(scenario.settings()).anyMatch(setting -> setting.name().equals("NCCL_IB_HCA"));
        assertThat(scenario.groups())
                .map(group -> scenario.ucxConfigurationOf(group)
                        .value("UCX_MAX_RNDV_RAILS")
                        .orElseThrow())
                .containsExactly(new UcxValue.Count(3, ""), new UcxValue.Count(4, ""));
        assertThat(scenario.host(0).rails())
                .map(Rail::hardwareOnly, Rail::isRdma, Rail::numaDistance)
                .containsExactly(tuple(true, true, 21), tuple(true, false, 10));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "ucx: 1.20             | ucx: 1.12              | 1 | use a version from 1.13 to 1.22",
                "ucx: 1.20             | ucx: 1.2               | 1 | no tables for UCX",
                "ucx: 1.20             | ucx: latest            | 1 | ucx_info -v",
                "numa_distance: 21     | numa_distance: 1       | 7 | not the node's number",
                "numa_distance: 21     | numa_distance: far     | 7 | from 10 (local)",
                "UCX_MAX_RNDV_RAILS: 3 | UCX_TLS: [rc, sm]      | 5 | must be one value",
                "UCX_MAX_RNDV_RAILS: 3 | UCX_TLS: rc,sm         | 5 | holds a comma",
                "UCX_MAX_RNDV_RAILS: 3 | UCX_MAX_RNDV_RAILS=3   | 5 | NAME: VALUE",
                "layer: infiniband,    | mtu: 4096,             | 7 | add layer: infiniband"
            })
    void refusesBadInputWithItsLineAndARemedy(String good, String bad, int line, String says) {
        assertThatThrownBy(() -> Scenarios.parse("s.yaml", TEXT.replace(good, bad)))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("s.yaml:" + line + ":")
                .hasMessageContaining(says);
    }
}
