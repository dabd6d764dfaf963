package org.btlsim.cli.fabric;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.btlsim.cli.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReviewTest {
    /** Three leaves of four hosts, and one 8 Gb/s cable from each leaf to each of two spines. */
    private static final Cluster LEAF_SPINE = new Cluster("""
            hosts: [%s, %s, %s]
            switches: ["leaf[0-2]", "spine[0-1]"]
            links: [{from: "leaf[0-2]", to: "spine[0-1]", link: 8 Gb/s}]
            """.formatted(
            Cluster.hosts("h[0-3]", "leaf0"), Cluster.hosts("h[4-7]", "leaf1"), Cluster.hosts("h[8-11]", "leaf2")));

    /** Two racks of two hosts. Each rail has a plane of two switches; the argument is the link of the second plane. */
    private static Cluster twoPlanes(String link) {
        return new Cluster("""
                hosts:
                  - name: l[1-2]
                    rails: [{name: eth0, btl: tcp, link: 8 Gb/s, switch: a1}, {name: eth1, btl: tcp, link: 8 Gb/s, switch: b1}]
                  - name: r[1-2]
                    rails: [{name: eth0, btl: tcp, link: 8 Gb/s, switch: a2}, {name: eth1, btl: tcp, link: 8 Gb/s, switch: b2}]
                switches: [a1, a2, b1, b2]
                links: [{from: a1, to: a2, link: 8 Gb/s}, {from: b1, to: b2, link: %s}]
                """.formatted(link));
    }

    /** Three hosts with two EDR rails and Ethernet, and one with the given rails in place of the two. */
    private static Cluster infiniband(String oddRails) {
        return new Cluster("""
                openmpi: 3.1.6
                hosts:
                  - name: n[1-3]
                    rails:
                      - {name: "mlx5_0:1", btl: openib, link: EDR, switch: ib}
                      - {name: "mlx5_1:1", btl: openib, link: EDR, switch: ib}
                      - {name: eth0, btl: tcp, link: 1 Gb/s, switch: tor}
                  - name: n4
                    rails: [%s {name: eth0, btl: tcp, link: 1 Gb/s, switch: tor}]
                """.formatted(oddRails));
    }

    private static String port(int adapter, String link) {
        return "{name: \"mlx5_" + adapter + ":1\", btl: openib, link: " + link + ", switch: ib},";
    }

    @Test
    void aSoundFabricHasOneClassAndNoWarning() {
        Cluster.Result review = LEAF_SPINE.json();
        assertThat(review.seriousRules()).isEmpty();
        assertThat(review.count("unreachable_pairs")).isZero();
        assertThat(review.list("classes"))
                .singleElement()
                .satisfies(hosts -> assertThat(hosts.fields()).containsEntry("hosts", "h[0-11]"));
        // 1448 of every 1538 bytes are payload.
        assertThat(review.numbers("class_pairs", "throughput_mbps")[0])
                .isCloseTo(8000.0 * 1448 / 1538, withinPercentage(0.2));
    }

    @Test
    void givesOversubscriptionAndTheFlowBetweenTheHalves() {
        Cluster.Result review = LEAF_SPINE.json();
        assertThat(review.numbers("switches", "oversubscription")).containsExactly(2, 2, 2, Double.NaN, Double.NaN);
        // h0 to h5 send. leaf1 has two of each kind, which meet there; leaf0's four have its two uplinks.
        assertThat(review.numbers("maximum_flows", "mbps")).containsExactly(2 * 8000 + 2 * 8000);
    }

    @ParameterizedTest
    @CsvSource({
        "spine0, 0",
        "spine[0-1], 48", // 3 pairs of leaves, 4 x 4 each
        "leaf0, 38", // 4 x 8, and 6 among the four
        "leaf0..spine[0-1], 32",
        "h0, 0",
        "h0/eth0, 11",
        "'h0,leaf0', 27" // 3 x 8, and 3 among the three
    })
    void countsThePairsThatAFailureCutsOff(String part, long pairs) {
        Cluster.Result review = LEAF_SPINE.json("--fail", part);
        assertThat(review.count("unreachable_pairs")).isEqualTo(pairs);
        assertThat(review.findings("unreachable-hosts").isEmpty()).isEqualTo(pairs == 0);
    }

    @Test
    void namesTheHostsThatAreCutOffAndShowsWhatChanged() {
        assertThat(LEAF_SPINE.run("--fail", "leaf0..spine[0-1]").out().replaceAll("\\s+", " "))
                .contains(
                        ", without leaf0..spine",
                        "No cables lead from h0, h1, h2, h3 to h4, h5, h6, h7, h8, h9, h10, h11",
                        "Pairs without a path 0 32",
                        "Maximum flow within A 32,000 Mb/s 16,000 Mb/s");
    }

    @Test
    void findsSinglePointsOfFailure() {
        assertThat(LEAF_SPINE.json().findings("single-point-of-failure"))
                .containsExactly(
                        "note: Losing any one of 3 leaf switches (leaf0, leaf1, leaf2) cuts off 38 pairs of hosts.");
        assertThat(LEAF_SPINE.json("--fail", "spine0").findings("single-point-of-failure"))
                .contains(
                        "warning: Losing the switch spine1 cuts off 48 pairs of hosts.",
                        "warning: Losing any one of 3 cables (leaf0..spine1, leaf1..spine1, leaf2..spine1) cuts off 32 pairs of hosts.");
    }

    @Test
    void aSecondRailSavesAHostWhosePortIsDown() {
        Cluster.Result review = twoPlanes("8 Gb/s").json("--fail", "b1");
        assertThat(review.count("unreachable_pairs") + review.count("stalled_pairs"))
                .isZero();
    }

    @Test
    void aRailThatIsUpButLeadsNowhereStallsItsPairs() {
        Cluster.Result review = twoPlanes("8 Gb/s").json("--fail", "b1..b2");
        assertThat(review.count("unreachable_pairs")).isZero();
        assertThat(review.count("stalled_pairs")).isEqualTo(4);
        assertThat(review.findings("rail-without-path"))
                .singleElement()
                .asString()
                .contains("error", "eth1", "l1, l2 to r1, r2");
    }

    @Test
    void findsWeightsThatDoNotSuitThePath() {
        // Half of the message at 2 Gb/s makes 4 Gb/s in all, of the 10 that the two paths have.
        assertThat(twoPlanes("2 Gb/s").json().findings("narrow-path"))
                .singleElement()
                .asString()
                .contains("eth1 gets 50%", "b1..b2", "reach 40%");
        assertThat(twoPlanes("8 Gb/s").json().findings("narrow-path")).isEmpty();
    }

    @Test
    void findsAMissingRail() {
        assertThat(infiniband(port(0, "EDR")).json().findings("missing-rail"))
                .singleElement()
                .asString()
                .startsWith("warning: n4 lacks mlx5_1:1,");
    }

    @Test
    void findsADegradedHostCable() {
        assertThat(infiniband(port(0, "EDR") + port(1, "1x EDR")).json().findings("degraded-cable"))
                .containsExactly("warning: mlx5_1:1 of n4, on ib, runs at 1x EDR, 25% of the 4x EDR beside it.");
    }

    @Test
    void findsAFallBackToASlowerBtl() {
        Cluster.Result review = infiniband("").json();
        assertThat(review.findings("slower-btl"))
                .singleElement()
                .asString()
                .contains("between n4 and n1, n2, n3 fall back to tcp");
        assertThat(review.findings("missing-rail"))
                .singleElement()
                .asString()
                .contains("n4 lacks mlx5_0:1 and mlx5_1:1");
    }

    @Test
    void likeHostsDrawNoneOfThose() {
        Cluster.Result review = infiniband(port(0, "EDR") + port(1, "EDR")).json();
        assertThat(review.seriousRules())
                .doesNotContain("missing-rail", "degraded-cable", "slower-btl", "single-point-of-failure");
        assertThat(review.list("classes")).hasSize(1);
    }

    @Test
    void hostsWithoutACommonBtlAreUnreachable() {
        Cluster.Result review = infiniband("").json("--mca", "btl", "self,openib");
        assertThat(review.count("unreachable_pairs")).isEqualTo(3);
        assertThat(review.findings("unreachable-hosts"))
                .singleElement()
                .asString()
                .contains("between n4 and any other host");
    }

    @Test
    void tellsTheFindingsOfSimulateOnce() {
        assertThat(twoPlanes("8 Gb/s")
                        .json("--mca", "btl_tcp_bandwidth_eth1", "1000")
                        .findings("unit-mismatch"))
                .singleElement()
                .asString()
                .contains("eth1");
    }

    @Test
    void aHostWhosePortsAreDownIsToldSo() {
        assertThat(LEAF_SPINE.json("--fail", "h5/eth0").findings("unreachable-hosts"))
                .containsExactly("error: Every port of h5 is down, which leaves no path to any other host.");
    }

    @Test
    void leavesOpenWhatNeedsAnUnknownRate() {
        Cluster.Result review = twoPlanes("unknown").json();
        assertThat(review.numbers("maximum_flows", "mbps")).containsExactly(Double.NaN);
        assertThat(review.numbers("switches", "oversubscription")).containsExactly(2, 2, Double.NaN, Double.NaN);
        assertThat(review.findings("link-unknown")).singleElement().asString().contains("b1..b2");
    }

    @Test
    void includesTheMemoryOfHostsThatGiveIt() {
        Cluster cluster = new Cluster(
                "hosts: [{name: 'n[1-4]', ram: 64 GiB, processes: 8, rails: [{name: 'mlx4_0:1', btl: openib, link: FDR}]}]");
        assertThat(cluster.json().numbers("memory", "hosts")).containsExactly(4);
    }

    @Test
    void racksWithSubnetsOfTheirOwnAreJudgedByWhatTheSettingsKeep() {
        Cluster cluster = routed(3);
        assertThat(cluster.json().count("unreachable_pairs")).isZero();
        // The last rack's two hosts lose their rail: 2 x 4 pairs, and their own.
        assertThat(cluster.json("--mca", "btl_tcp_if_exclude", "lo,10.0.2.0/24").count("unreachable_pairs"))
                .isEqualTo(9);
    }

    /** Racks of two hosts, each rack in a subnet of its own. */
    private static Cluster routed(int racks) {
        return new Cluster(IntStream.range(0, racks)
                .mapToObj(i ->
                        "{name: 'r%1$dn[1-2]', rails: [{name: e, btl: tcp, link: 1 Gb/s, address: 10.0.%1$d.1/24}]}"
                                .formatted(i))
                .collect(Collectors.joining(",", "openmpi: 4.1.4\nhosts: [", "]")));
    }

    @Test
    void likeRacksInManySubnetsAreOneClass() {
        Cluster.Result review = routed(250).json("--mca", "btl_tcp_if_include", "10.0.0.0/8");
        assertThat(review.numbers("classes", "count")).containsExactly(500);
        assertThat(review.findings("different-subnets")).hasSize(1);
        // 10.0.128.0/17 holds racks 128 to 249. Their 244 hosts have no rail: 244 x 256 pairs, and their own.
        assertThat(routed(250)
                        .json("--mca", "btl_tcp_if_exclude", "lo,10.0.128.0/17")
                        .count("unreachable_pairs"))
                .isEqualTo(244 * 256 + 244 * 243 / 2);
    }

    @Test
    void tellsOfManyRacksThatCannotReachEachOtherInFewWords() {
        Cluster.Result review = routed(30).json("--openmpi", "5.0");
        // All 60 x 59 / 2 pairs but the one in each rack.
        assertThat(review.count("unreachable_pairs")).isEqualTo(1740);
        assertThat(review.findings("unreachable-hosts"))
                .hasSize(3)
                .last()
                .asString()
                .contains("1,740 pairs in all");
    }

    @Test
    void timesEachFlowByTheSubnetsOfItsOwnRacks() {
        double[] seconds = routed(30)
                .json("--openmpi", "5.0", "--pattern", "ring", "--size", "1MB", "--ideal")
                .numbers("flows", "seconds");
        // 8 Mb at 1 Gb/s within a rack; 5.0 pairs no rails across subnets.
        assertThat(seconds).startsWith(0.008, Double.NaN, 0.008, Double.NaN);
    }

    @Test
    void aSettingThatNamesPartOfASubnetTellsItsRacksApart() {
        Cluster cluster = new Cluster("""
                hosts:
                  - {name: "a[1-2]", rails: [{name: e, btl: tcp, link: 1 Gb/s, address: 10.0.1.1/16}]}
                  - {name: "b[1-2]", rails: [{name: e, btl: tcp, link: 1 Gb/s, address: 10.0.2.1/16}]}
                """);
        // All 6 pairs but that of a1 and a2.
        assertThat(cluster.json("--mca", "btl_tcp_if_exclude", "lo,10.0.2.0/24").count("unreachable_pairs"))
                .isEqualTo(5);
    }

    @Test
    void offersNoSettingThatWouldSlowOtherPairs() {
        Cluster.Result review = infiniband(port(0, "EDR") + port(1, "1x EDR")).json();
        assertThat(review.findings("weight-mismatch"))
                .singleElement()
                .asString()
                .contains("btl_openib_bandwidth_mlx5_1", "of the throughput within class A");
        assertThat(review.fields().toString()).doesNotContain("--mca btl_openib_bandwidth");
    }

    @Test
    void offersASettingThatSuitsEveryPair() {
        Cluster.Result review = infiniband(port(0, "EDR")).json("--mca", "btl_openib_bandwidth_mlx5_1", "100");
        assertThat(review.list("findings"))
                .filteredOn(finding -> "unit-mismatch".equals(finding.fields().get("rule")))
                .isNotEmpty()
                .allSatisfy(finding ->
                        assertThat(finding.fields()).containsEntry("fix", "--mca btl_openib_bandwidth_mlx5_1 100000"));
    }

    @Test
    void refusesTooManyClasses() {
        String hosts = IntStream.rangeClosed(1, 201)
                .mapToObj(i -> "{name: h" + i + ", rails: [{name: e, btl: tcp, link: " + i + " Gb/s}]}")
                .collect(Collectors.joining(","));
        assertThat(new Cluster("hosts: [" + hosts + "]").run().err()).contains("201 classes, past the limit of 200");
    }

    @Test
    void hostsThatDifferOnlyInRamAreOneClass() {
        String hosts = IntStream.rangeClosed(1, 300)
                .mapToObj(i -> "{name: h" + i + ", ram: " + (64 + i)
                        + " GiB, rails: [{name: \"mlx5_0:1\", btl: openib, link: EDR}]}")
                .collect(Collectors.joining(","));
        Cluster cluster = new Cluster("openmpi: 3.1.6\nhosts: [" + hosts + "]");
        assertThat(cluster.json().list("classes")).hasSize(1);
        assertThat(cluster.json().list("memory")).hasSize(300);
        assertThat(cluster.run().out().lines()).hasSizeLessThan(150);
    }

    @Test
    void theVerdictOpensWithTheWorstFinding() {
        assertThat(verdict(infiniband(port(0, "EDR") + port(1, "1x EDR")).run()))
                .startsWith("mlx5_1:1 of n4, on ib, runs at 1x EDR");
        assertThat(verdict(LEAF_SPINE.run())).startsWith("All 66 pairs of hosts have a path.");
    }

    @Test
    void aJobThatCannotStartIsNotSaidToHaveAPath() {
        assertThat(LEAF_SPINE.run("--mca", "btl", "tcp,^self").out())
                .contains("job-cannot-start")
                .doesNotContain("have a path");
    }

    @Test
    void theVerdictGivesWhatAllRanksGetOfABond() {
        // 1448 of each 1538 bytes are payload: 15,064 Mb/s of two members.
        assertThat(verdict(new Cluster("rails: [{name: bond0, btl: tcp, link: 8 Gb/s, members: 2}]").run()))
                .contains("and 15,064 Mb/s from all ranks of a host");
    }

    private static String verdict(Run run) {
        return run.out().split("\n\n", 0)[1].replace('\n', ' ');
    }

    @Test
    void theBundledClusterHasItsFaultsAndItsCharts() {
        assertThat(new Cluster.Result(Run.of("fabric", "mixed-cluster", "--format", "json")
                                .json())
                        .seriousRules())
                .containsExactly("degraded-cable", "slower-btl", "narrow-path");
        assertThat(Run.of("fabric", "mixed-cluster", "--format", "html").out())
                .contains("Topology by class", "Large messages, from row to column");
    }
}
