package org.btlsim.cli.simulate;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.btlsim.cli.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SimulateCommandTest {
    /** What each bundled scenario is there to show. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(
            delimiter = '|',
            value = {
                // 16000 / (16000 / 17250) of 26000 Mb/s
                "mx-unit-mismatch    | reach 66% of what these rails can carry: myri0 is declared in MB/s",
                "mx-before-the-patch | reach 99% of what these rails can carry.",
                // 10000 / (10000 / 10800) of 26000 Mb/s, less InfiniBand's headers
                "openib-default-800  | reach 42% of what these rails can carry: the weight of mlx4_0:1",
                "mx-setting-ignored  | btl_mx_bandwidth has no effect: detection overwrites it with 1250",
                "ethernet-25-10      | reach 100% of what these rails can carry.",
                "latency-trap        | reach 50% of what these rails can carry: eth1 is left out for its latency",
                "tcp-exclusivity     | eth0 is idle: openib reaches the peer with a higher exclusivity",
                "openib-rget         | reach 50% of what these rails can carry: each goes by RGET",
                "uct-mebibytes       | mlx5_0:1 is declared in MiB/s",
                "shared-bus          | through the bus of mlx4_0 (PCIe 3 x8)"
            })
    void eachExampleMakesItsPoint(String example, String point) {
        Run run = Run.of("simulate", example);

        assertThat(run.status()).isZero();
        assertThat(run.out().replaceAll("\\s+", " ")).contains(point);
    }

    @Test
    void takesALinkLayerForARailAndLeavesItToUcx() {
        // UCX's two lanes on equal ports take half each.
        assertThat(Run.of("simulate", "--rail", "infiniband:HDR", "--rail", "InfiniBand:HDR", "--sizes", "16MiB")
                        .out())
                .contains("infiniband 4x HDR + infiniband 4x HDR", "UCX 1.18")
                .containsPattern("8388608 +8388608");
    }

    @Test
    void theSweepShowsWhereTheProtocolChanges() {
        assertThat(Run.of("simulate", "mx-unit-mismatch").out()).contains("1 B - 4024 B", "4025 B", "64 MiB");
    }

    @Test
    void writesEveryFormat(@TempDir Path folder) throws IOException {
        Run run = Run.in(folder)
                .of(
                        "simulate",
                        "mx-unit-mismatch",
                        "--sizes",
                        "1MiB",
                        "-o",
                        "r.html",
                        "-o",
                        "r.csv",
                        "-o",
                        "r.svg",
                        "-o",
                        "r.png");

        assertThat(run.out()).contains("972593", "75983");
        assertThat(Files.readString(folder.resolve("r.html")).split("<svg", -1)).hasSize(1 + 3);
        assertThat(folder.resolve("r.csv")).content().contains("1048576,put,myri0,75983,");
        assertThat(folder.resolve("r.svg")).content().contains("myri0", "eager");
        assertThat(Files.readAllBytes(folder.resolve("r.png"))).startsWith(0x89, 'P', 'N', 'G');
    }

    @Test
    void aJobWithNoPathExitsWithOne() {
        assertThat(Run.of("simulate", "--rail", "tcp:10Gb/s", "--mca", "btl", "self")
                        .status())
                .isEqualTo(1);
    }

    @Test
    void explainsWithTheRealNumbers() {
        assertThat(Run.of("simulate", "mx-unit-mismatch", "--sizes", "1MiB", "--explain")
                        .out()
                        .replaceAll("\\s+", " "))
                .contains("myri0 1250 (detected) / 17250 = 0.072464", "Protocol: put", "gets 75983");
    }

    @ParameterizedTest
    @ValueSource(strings = {"r23711", "mx-before-the-patch", "btl_openib_bandwidth=2000", "fix.conf"})
    void comparesWithAReleaseAScenarioOrSettings(String other, @TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("fix.conf"), "btl_openib_bandwidth = 2000\n");

        // openib's share falls from 16000 / 17250 to 16000 / 26000, and it is the bottleneck both times.
        assertThat(Run.in(folder)
                        .of("simulate", "mx-unit-mismatch", "--versus", other)
                        .out())
                .contains("1.51 times as fast in B");
    }

    @ParameterizedTest(name = "{0} {1}")
    @CsvSource(
            delimiter = '|',
            value = {
                "--sizes  | 1,,2      | --sizes: \"\" is not a size",
                "--sizes  | 1,000,000 | seems to mark thousands",
                "--sizes  | 2PiB      | limit of 1 PiB",
                "--to     | node3     | did you mean node1",
                "--versus | 4.2       | --versus: btlsim has no tables"
            })
    void refusesBadFlags(String flag, String value, String message) {
        Run run = Run.of("simulate", "ethernet-25-10", flag, value);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(message);
    }

    @Test
    void saysOnceWhatHoldsForSeveralRailsAndPointsAtNoFlag() {
        String command = "simulate --rail tcp:10GbE --rail tcp:10GbE --rail tcp:10GbE --mca btl_tcp_if_include eth0";

        assertThat(Run.of((Object[]) command.split(" ")).out())
                .containsOnlyOnce("note[idle-rail]")
                .contains("The same holds for eth2.")
                .doesNotContain("-->");
        assertThat(Run.of((Object[]) (command + " --format json").split(" ")).out())
                .contains("eth1 is idle", "eth2 is idle");
    }
}
