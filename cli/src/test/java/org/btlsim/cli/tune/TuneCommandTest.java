package org.btlsim.cli.tune;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.btlsim.cli.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TuneCommandTest {
    @ParameterizedTest(name = "{0} as {1}")
    @CsvSource({
        "mx-unit-mismatch, mca-params.conf",
        "latency-trap, mca-params.conf",
        "latency-trap, tuned.sh",
        "openib-rget, mca-params.conf",
        "openib-default-800, tuned.sh",
        "uct-mebibytes, mca-params.conf"
    })
    void itsOwnOutputAuditsCleanAndHelps(String example, String file, @TempDir Path folder) {
        Map<?, ?> after = (Map<?, ?>) Run.in(folder)
                .of("tune", example, "-o", file, "--format", "json")
                .json()
                .get("after");

        Run audit = Run.in(folder).of("audit", file, "--openmpi", after.get("openmpi"));

        assertThat(audit.status()).as(audit.out() + audit.err()).isZero();
        assertThat(Run.in(folder).of("simulate", example, "--versus", file).out())
                .containsPattern("go [1-9]\\S* times as fast in B");
    }

    @Test
    void aNameWithAColonStaysOutOfTheFile(@TempDir Path folder) {
        String ports = """
                openmpi: 1.4
                rails:
                  - {name: "mlx4_0:1", btl: openib, link: QDR}
                  - {name: "mlx4_0:2", btl: openib, link: SDR}
                """;

        Run run = Run.in(folder).stdin(ports).of("tune", "-", "-o", "mca-params.conf");

        assertThat(run.err()).contains("also give mpirun --mca btl_openib_bandwidth_mlx4_0:");
        assertThat(folder.resolve("mca-params.conf")).content().doesNotContainPattern("(?m)^btl\\S*:");
    }

    @Test
    void saysSoWhenNothingHelps() {
        assertThat(Run.of("tune", "shared-bus").out()).contains("No setting makes them faster");
    }
}
