package org.btlsim.cli.fabric;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.btlsim.cli.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DesignsTest {
    private static final String FOUR_RAILS = """
            openmpi: 4.1.4
            mca: {btl_openib_allow_ib: 1}
            hosts:
              - name: g[1-4]
                rails:
                  - {name: "mlx5_0:1", btl: openib, link: EDR}
                  - {name: "mlx5_1:1", btl: openib, link: EDR}
                  - {name: "mlx5_2:1", btl: openib, link: EDR}
                  - {name: "mlx5_3:1", btl: openib, link: EDR}
                  - {name: eth0, btl: tcp, link: 10 Gb/s}
            """;

    @TempDir
    Path folder;

    /** Two leaves of four hosts at 8 Gb/s, with that many cables of the same rate from each to a spine. */
    private static String tree(String prefix, int uplinks) {
        return """
                mca: {pml: ob1}
                hosts: [%s]
                switches: [s1, s2, spine]
                links: [{from: [s1, s2], to: spine, link: 8 Gb/s, count: %d}]
                """.formatted(Cluster.hosts(prefix + "[1-8]", "\"s[1-2]\""), uplinks);
    }

    private static String groups(String fast, String slow, int fastGbps, int slowGbps) {
        return """
                mca: {pml: ob1}
                hosts:
                  - {name: "%s[1-4]", rails: [{name: eth0, btl: tcp, link: %d Gb/s}]}
                  - {name: "%s[1-6]", rails: [{name: eth0, btl: tcp, link: %d Gb/s}]}
                """.formatted(fast, fastGbps, slow, slowGbps);
    }

    private Run compare(String one, String other, Object... flags) throws IOException {
        Files.writeString(folder.resolve("one.yaml"), one);
        Files.writeString(folder.resolve("other.yaml"), other);
        return Run.in(folder)
                .of(Stream.concat(Stream.of("fabric", "one.yaml", "--versus", "other.yaml"), Stream.of(flags))
                        .toArray());
    }

    private static String prose(Run run) {
        return run.out().replaceAll("\\s+", " ");
    }

    @Test
    @SuppressWarnings("unchecked")
    void countsWhatEachDesignIsBuiltOfAndTimesTheSameLoads() throws IOException {
        Cluster.Result thin = new Cluster.Result(
                compare(tree("h", 1), tree("h", 4), "--format", "json").json());
        Cluster.Result full =
                new Cluster.Result((Map<String, Object>) thin.fields().get("versus"));
        // 8 ports for hosts, and both ends of 2 or 8 cables.
        assertThat(thin.fields().get("equipment"))
                .isEqualTo(Map.of("switches", 3, "switch_ports", 12, "host_cables", 8, "switch_cables", 2));
        assertThat(full.fields().get("equipment"))
                .isEqualTo(Map.of("switches", 3, "switch_ports", 24, "host_cables", 8, "switch_cables", 8));
        // In the all-to-all, one uplink carries 4 x 4 pairs of hosts. With four, a host's own port is busiest, with 7.
        assertThat(thin.numbers("loads", "seconds")[1] / full.numbers("loads", "seconds")[1])
                .isCloseTo(16.0 / 7, withinPercentage(1));
    }

    @Test
    void namesTheFasterDesignByItsLabel() throws IOException {
        assertThat(prose(compare(tree("h", 1), tree("h", 4), "--label", "Thin", "--versus-label", "Full")))
                .contains(
                        "Full is the faster design.",
                        "Thin is held back by the cables between its switches.",
                        "Thin takes 3 switches and 10 cables; Full takes 3 switches and 16 cables.",
                        "cuts off up to 22 pairs of hosts.");
    }

    @Test
    void namesEachThingThatHoldsADesignBack() throws IOException {
        // The tree is 1:1, so ports limit an all-to-all. A permutation's static routes collide on the uplinks.
        String slow = tree("h", 32).replace("[1-8]", "[1-64]");
        assertThat(prose(compare(slow, slow.replace("8 Gb/s", "16 Gb/s"), "--ranks", 1)))
                .contains(
                        "by the ports that its hosts use, and under another load by the cables between its switches.");
    }

    @Test
    void matchesHostsThatEachDesignNamesInItsOwnWay() throws IOException {
        assertThat(prose(compare(
                        groups("gpu", "old", 20, 2), groups("a", "b", 10, 4), "--label", "X", "--versus-label", "Y")))
                .contains(
                        "Neither design is faster under every load",
                        "On old[1-6], Y is 2 times as fast.",
                        "On gpu[1-4], X is 2 times as fast.",
                        "gpu[1-4] / a[1-4]");
    }

    @Test
    void callsNoDesignFasterForDoingLessWork() throws IOException {
        assertThat(prose(
                        compare(tree("h", 1), tree("h", 1).replace("[1-8]", "[1-6]"), "--pattern=ring", "--size=1MiB")))
                .contains("neither can be called faster")
                .doesNotContain("times as fast");
    }

    @Test
    void namesNoWinnerWhenAReleaseLosesRails() {
        assertThat(prose(new Cluster(FOUR_RAILS).run("--versus", "5.0")))
                .contains("Design B has a fault that must be mended first", "has no openib BTL")
                .doesNotContain("times as fast");
    }

    @Test
    void saysWhenADesignLosesForASetting() throws IOException {
        String ucx = FOUR_RAILS.replace("mca: {", "mca: {pml: ucx, ");
        assertThat(prose(compare(ucx, ucx + "env: {UCX_MAX_RNDV_RAILS: 4}", "--label=Two", "--versus-label=Four")))
                .contains("Four is the faster design. But the findings offer settings for Two that may change this");
    }

    @Test
    void tellsTheLongRunFromTheFirstMessages() throws IOException {
        // ob1 gets each message over one of four rails in turn, and UCX stripes every one over two.
        assertThat(prose(compare(
                        FOUR_RAILS.replace("mca: {", "mca: {pml: ob1, "),
                        FOUR_RAILS.replace("mca: {", "mca: {pml: ucx, "),
                        "--label=ob1",
                        "--versus-label=UCX",
                        "--pattern=ring",
                        "--size=1GiB")))
                .contains(
                        "ob1 is 2 times as fast in the long run.",
                        "first messages, which take other rails, UCX is 2 times as fast.");
    }

    @Test
    void theBundledDesignsMakeAReportWithAllThatItRestsOn() {
        assertThat(Run.of("fabric", "rail-optimised", "--versus", "one-tree", "--format", "html")
                        .out())
                .contains(
                        "Topology of Rail-optimised",
                        "Topology of One tree",
                        "Inputs and settings of One tree",
                        "UCX_MAX_RNDV_RAILS",
                        "one-tree.yaml:8",
                        "Assumptions",
                        "minhop and updn");
    }

    @Test
    void savesTheTopologyAlone() throws IOException {
        assertThat(Run.in(folder)
                        .of("fabric", "one-tree", "--topology", "-o", "t.svg")
                        .status())
                .isZero();
        assertThat(Files.readString(folder.resolve("t.svg")))
                .contains("Topology by class", "spine[1-4]")
                .doesNotContain("from row to column");
    }
}
