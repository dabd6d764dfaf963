package org.btlsim.scenarios.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.memory.HostFacts;
import org.btlsim.simulator.scenario.Driver;
import org.btlsim.simulator.units.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LocalHostTest {
    @TempDir
    Path root;

    private void write(String file, String text) throws IOException {
        Files.createDirectories(root.resolve(file).getParent());
        Files.writeString(root.resolve(file), text + "\n");
    }

    private void writeLinux(String kernel, String memlock) throws IOException {
        write("proc/meminfo", "MemTotal:       67047424 kB\nMemFree:         1000 kB");
        write("proc/self/smaps", "Size:                  4 kB\nKernelPageSize:       64 kB");
        write("proc/self/limits", "Max locked memory         " + memlock + "    unlimited    bytes");
        write("proc/sys/kernel/osrelease", kernel);
    }

    @Test
    void readsMemoryAndTheDriversParameters() throws IOException {
        writeLinux("2.6.32-279.el6.x86_64", "65536");
        write("sys/module/mlx4_core/parameters/log_num_mtt", "24");
        write("sys/module/mlx4_core/parameters/log_mtts_per_seg", "1");
        assertThat(LocalHost.read(root))
                .isEqualTo(new HostFacts(
                        Size.ofKiB(67_047_424), Size.ofKiB(64), Driver.MLX4_OFED1, 24, 1, null, null, Size.ofKiB(64)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3.2.0-4    | module/mlx4_core                                           | MLX4_PRE2012
            3.10.0-957 | module/mlx4_core                                           | MLX4
            3.10.0-957 | module/mlx4_core/parameters/log_num_mtt module/mlx5_core   | MLX4_OFED2
            5.14.0     | module/mlx4_core module/mlx5_core class/infiniband/mlx5_0  | MLX5
            2.6.18     | module/ib_mthca                                            | MTHCA
            6.1.0      | module/e1000                                               |
            """)
    void tellsTheDriversApart(String kernel, String files, Driver expected) throws IOException {
        writeLinux(kernel, "unlimited");
        for (String file : files.split(" ", 0)) {
            write("sys/" + file, "0");
        }
        assertThat(LocalHost.read(root).driver()).isEqualTo(expected);
        assertThat(LocalHost.read(root).memlock()).isNull();
    }

    @Test
    void refusesAMachineWithoutProc() {
        assertThatThrownBy(() -> LocalHost.read(root))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("needs Linux");
    }
}
