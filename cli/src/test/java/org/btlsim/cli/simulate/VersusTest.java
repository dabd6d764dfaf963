package org.btlsim.cli.simulate;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.btlsim.cli.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VersusTest {
    @TempDir
    private Path folder;

    private Run versus(String scenario, String... flags) throws IOException {
        Files.writeString(folder.resolve("s.yaml"), scenario);
        return Run.in(folder)
                .of(Stream.concat(Stream.of("simulate", "s.yaml"), Stream.of(flags))
                        .toArray());
    }

    private static String text(Run run) {
        return run.out().replaceAll("\\s+", " ");
    }

    @Test
    void anUpgradeThatLosesRdmaIsNoWinner() throws IOException {
        Run run = versus("""
                openmpi: 3.1
                rails:
                  - {name: "mlx4_0:1", btl: openib, link: QDR}
                  - {name: "mlx4_1:1", btl: openib, link: QDR}
                  - {name: eth0, btl: tcp, link: 100 Gb/s}
                """, "--versus", "5.0", "--label", "today", "--versus-label", "upgraded");

        assertThat(text(run))
                .contains(
                        "upgraded loses RDMA: it leaves mlx4_0:1 and mlx4_1:1 idle.", "name no winner", "Only in today")
                .doesNotContain("times as fast");
    }

    @Test
    void theJsonNamesEachSide() {
        Map<String, Object> json = Run.of(
                        "simulate", "ethernet-25-10", "--versus", "5.0", "--label", "old", "--format", "json")
                .json();

        assertThat(json).containsEntry("label", "old");
        assertThat(json.get("versus").toString()).contains("label=B");
    }

    @Test
    void labelsMustTellTwoSidesApart() {
        assertThat(Run.of("simulate", "ethernet-25-10", "--label", "old").err()).contains("add --versus");
        assertThat(Run.of("simulate", "ethernet-25-10", "--versus", "5.0", "--label", "B")
                        .status())
                .isEqualTo(2);
    }
}
