package org.btlsim.simulator.memory;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.mca.setup.Fact.ModuleOption;
import org.btlsim.simulator.scenario.Driver;
import org.btlsim.simulator.scenario.HostMemory;
import org.btlsim.simulator.units.Size;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MemoryRulesTest {
    private static final Place LINE = new Place("some.conf", 3);

    private static HostMemory host(Long ramGiB, Driver driver) {
        return new HostMemory(ramGiB == null ? null : Size.ofGiB(ramGiB), null, driver);
    }

    private static String summary(List<Finding> findings) {
        assertThat(findings)
                .allMatch(
                        finding -> finding.fix().isPresent() && finding.place().isPresent());
        return findings.isEmpty()
                ? null
                : findings.stream()
                        .map(finding -> finding.severity().label() + " " + finding.rule())
                        .collect(Collectors.joining(", "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mlx4_core | log_num_mtt=22                     | 64 | MLX4_OFED1 |
            mlx4-core | log-num-mtt=21                     | 64 | MLX4_OFED1 | warning low-registration-limit
            mlx4_core | log_num_mtt=21 log_num_mtt=0x16    | 64 | MLX4_OFED1 |
            mlx4_core | log_num_mtt=22 log_mtts_per_seg=0  | 64 |            | warning low-registration-limit
            mlx4_core | log_num_mtt=24                     |    |            | note needless-module-parameter
            mlx4_core | log_num_mtt=24                     | 64 | MLX4_OFED2 | warning needless-module-parameter
            mlx4_core | log_num_mtt=24                     | 64 | MLX5       | warning needless-module-parameter
            mlx4_core | log_num_mtt=24                     | 64 | MLX4       | warning unknown-module-parameter
            mlx5_core | log_num_mtt=24                     |    |            | warning unknown-module-parameter
            mlx4_en   | log_mtts_per_seg=3                 |    |            | warning unknown-module-parameter
            ib_mthca  | log_num_mtt=24                     |    |            | warning unknown-module-parameter
            ib_mthca  | num_mtt=1048576                    | 16 |            | warning low-registration-limit
            ib_mthca  | num_mtt=2097152                    | 16 |            |
            mlx4_core | log_num_mtt=16777216               |    |            | error invalid-module-value
            mlx4_core | log_num_mtt=24M                    |    |            | error invalid-module-value
            mlx4_core | log_mtts_per_seg=8                 |    |            | error invalid-module-value
            mlx4_core | log_num_mtt=30 log_mtts_per_seg=3  |    |            | error invalid-module-value
            mlx4_core | port_type_array=1,2                | 64 | MLX4       |
            other     | log_num_mtt=1                      | 64 | MLX4       |
            """)
    void judgesModuleOptions(String module, String words, Long ramGiB, Driver driver, String expected) {
        List<ModuleOption> options = Stream.of(words.split(" ", 0))
                .map(word -> word.split("=", 2))
                .map(parts -> new ModuleOption(LINE, module, parts[0], parts[1]))
                .toList();
        assertThat(summary(ModuleRules.check(options, host(ramGiB, driver)))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "64,,warning low-memlock",
        "0,,warning low-memlock",
        "67108864,,note low-memlock",
        "67108864,64,",
        "67108863,64,warning low-memlock",
        "unlimited,64,",
        "-1,64,",
        "99999999999999999999,64,"
    })
    void judgesMemlockInKibibytes(String value, Long ramGiB, String expected) {
        assertThat(summary(MemoryRules.memlock(value, LINE, host(ramGiB, null)).stream()
                        .toList()))
                .isEqualTo(expected);
    }
}
