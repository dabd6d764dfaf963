package org.btlsim.cli.tune;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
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

    @Test
    void weighsAMeasuredRailByItsLargeMessagesAndNotItsPeak(@TempDir Path folder) throws IOException {
        // 10 us and 1000 MB/s up to 1 MiB, then 500 MB/s.
        StringBuilder table = new StringBuilder("# OSU MPI Latency Test v5.6.2\n# Size Latency (us)\n");
        for (long size = 1; size <= 64 << 20; size *= 2) {
            table.append(String.format(Locale.ROOT, "%d %.2f\n", size, 10 + size / (size <= 1 << 20 ? 1000.0 : 500)));
        }
        Files.writeString(folder.resolve("latency.txt"), table);
        Files.writeString(folder.resolve("rails.yaml"), """
                rails:
                  - {name: eth0, btl: tcp, link: 8 Gb/s}
                  - {name: eth1, btl: tcp, link: 8 Gb/s, measured: latency.txt}
                """);

        Map<?, ?> after = (Map<?, ?>) Run.in(folder)
                .of("tune", "rails.yaml", "--format", "json")
                .json()
                .get("after");

        Number mbps = (Number) ((Map<?, ?>) after.get("throughput")).get("one_at_a_time_mbps");
        Number leastSeconds = (Number) ((Map<?, ?>) ((List<?>) after.get("messages")).get(0)).get("ideal_seconds");
        assertThat(mbps.doubleValue()).isCloseTo(8000.0 * 1448 / 1538 + 4000, withinPercentage(1));
        assertThat(leastSeconds.doubleValue()).isCloseTo(10e-6, withinPercentage(2));
    }

    @Test
    void saysThatTheOldMpirunTakesNoExportBesideItsList() {
        assertThat(Run.of("tune", "ucx-two-of-four", "--openmpi", "4.1", "--mca", "mca_base_env_list", "A=1")
                        .out())
                .contains("refuses -x beside");
    }

    @Test
    void aJobWithoutAPathIsNotSaidToHang(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("a.yaml"), "rails: [{name: 'mlx5_0:1', link: HDR, layer: infiniband}]\n");

        assertThat(Run.in(folder)
                        .of("tune", "a.yaml", "--openmpi", "4.1", "--env", "UCX_RNDV_THRESH=8KiB")
                        .out())
                .contains("the job has no path");
    }

    @Test
    void doesNotCallOb1TheBestThereIsWhereUcxIsPassedOver() {
        assertThat(Run.of("tune", "ucx-two-of-four", "--mca", "pml", "ob1").out())
                .contains("Under UCX 1.18.1", "While ob1 carries the job, no setting");
    }

    @Test
    void mergesIntoTheFileOfSettingsThatItRead(@TempDir Path folder) throws IOException {
        Path site =
                Files.writeString(folder.resolve("site.conf"), "# ours\nbtl_tcp_bandwidth_eth0 = 25\ncoll = ^hcoll\n");

        Run run = Run.in(folder).of("tune", "ethernet-25-10", "--settings", "site.conf", "-o", "site.conf");

        assertThat(run.status()).as(run.err()).isZero();
        assertThat(site).hasContent("# ours\nbtl_tcp_bandwidth_eth0 = 25000\ncoll = ^hcoll\n");
    }
}
