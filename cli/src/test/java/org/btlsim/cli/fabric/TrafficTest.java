package org.btlsim.cli.fabric;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.assertj.core.data.Offset;
import org.btlsim.cli.Run;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

class TrafficTest {
    private static final Offset<Double> EXACTLY = within(1e-12);
    private static final double NONE = Double.NaN;

    private static final Cluster STAR = new Cluster("hosts: [" + Cluster.hosts("h[0-3]", "sw") + "]");

    /** h0 and h1 on a, h2 to h5 on b, and two spines with two cables to each. */
    private static final Cluster TWO_SPINES =
            new Cluster("""
            hosts: [%s, %s]
            switches: [a, b, s0, s1]
            links:
              - {from: [b, a], to: s1, link: 4 Gb/s, count: 2}
              - {from: [b, a], to: s0, link: 8 Gb/s}
              - {from: [b, a], to: s0, link: 2 Gb/s}
            """.formatted(Cluster.hosts("h[0-1]", "a"), Cluster.hosts("h[2-5]", "b")));

    @TempDir
    Path folder;

    /** The times are SimGrid 3.32's, but for the last two cases, which are plain arithmetic. */
    @TestFactory
    @SuppressWarnings("unchecked")
    Stream<DynamicTest> agreesWithTheRecordedContention() throws IOException {
        return Files.readAllLines(Path.of("src/test/resources/fabric/contention.jsonl")).stream()
                .map(line -> {
                    Cluster.Result recorded = new Cluster.Result((Map<String, Object>)
                            new Load(LoadSettings.builder().build()).loadFromString(line));
                    String scenario = line.substring(line.indexOf("{\"", 1), line.indexOf(",\"flows\""));
                    String[] rows = recorded.list("flows").stream()
                            .map(flow -> flow.fields().get("from") + ","
                                    + flow.fields().get("to") + "," + flow.count("bytes"))
                            .toArray(String[]::new);
                    return DynamicTest.dynamicTest(
                            recorded.fields().get("id").toString(),
                            () -> assertThat(seconds(new Cluster(scenario), rows))
                                    .containsExactly(recorded.numbers("flows", "seconds"), EXACTLY));
                });
    }

    /**
     * At a, the four cables go to s0, s0, s1, s1: the order of switches, not of links. Port d takes number d mod 4, and
     * at the spine that number mod 2. So h4 has the 8 Gb/s cables up and down, and h5 the 2 Gb/s ones.
     */
    @ParameterizedTest
    @CsvSource({"h2, 2", "h3, 2", "h4, 1", "h5, 4", "h1, 1"})
    void routesByTheNumberOfTheDestination(String to, double seconds) throws IOException {
        assertThat(seconds(TWO_SPINES, "h0," + to + ",1 GB")).containsExactly(seconds);
    }

    @Test
    void routesAroundAFailureAndKeepsTheHostsNumbers() throws IOException {
        // Without s1, h4 takes cable 4 mod 2 up and down: both of 8 Gb/s.
        Cluster.Result result = TWO_SPINES.json(
                "--ideal", "--flows", table("h0,h4,1 GB", "h0,h3,1 GB"), "--fail", "a..s1", "--fail", "h3");
        assertThat(result.numbers("flows", "seconds")).containsExactly(1, NONE);
    }

    @Test
    void hostsDoNotForward() throws IOException {
        Cluster cluster = new Cluster("""
                hosts:
                  - %s
                  - %s
                  - name: both
                    rails: [{name: eth0, btl: tcp, link: 8 Gb/s, switch: a}, {name: eth1, btl: tcp, link: 8 Gb/s, switch: b}]
                """.formatted(Cluster.hosts("h0", "a"), Cluster.hosts("h1", "b")));
        Cluster.Result result = cluster.json("--ideal", "--flows", table("h0,h1,1 GB", "h0,h0,1 GB"));
        assertThat(result.numbers("flows", "seconds")).containsExactly(NONE, 0);
        assertThat(result.findings("unreachable-hosts"))
                .singleElement()
                .asString()
                .startsWith("error: 1 flow from h0 to h1");
        assertThat(result.list("busiest_links")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"'wire: port', 1", "'adapter: card, bus: 4 Gb/s', 2", "'adapter: card', 0.5"})
    void twoRailsShareTheirWireOrBus(String keys, double seconds) throws IOException {
        Cluster cluster = new Cluster(
                "rails: [{name: eth0, btl: tcp, link: 8 Gb/s, %1$s}, {name: eth1, btl: tcp, link: 8 Gb/s, %1$s}]"
                        .formatted(keys));
        assertThat(seconds(cluster, "node1,node2,1 GB")).containsExactly(seconds);
    }

    @Test
    void bothDirectionsShareAHalfDuplexBus() throws IOException {
        // PCI-X 100 carries 64 bits at 100 MHz, 800 MB/s, for the two flows together.
        Cluster cluster = new Cluster("rails: [{name: eth0, btl: tcp, link: 8 Gb/s, bus: PCI-X 100}]");
        assertThat(seconds(cluster, "node1,node2,800 MB", "node2,node1,800 MB"))
                .containsExactly(new double[] {2, 2}, EXACTLY);
    }

    @Test
    void anUnknownRateLeavesOpenTheFlowsThatDependOnIt() throws IOException {
        Cluster cluster = new Cluster("hosts: [%s, %s]\nswitches: [a, b]\nlinks: [{from: a, to: b, link: unknown}]"
                .formatted(Cluster.hosts("h[0-2]", "a"), Cluster.hosts("h3", "b")));
        // The second shares h0's cable with the first.
        assertThat(seconds(cluster, "h0,h3,1 GB", "h0,h1,1 GB", "h1,h2,1 GB")).containsExactly(NONE, NONE, 1);
    }

    @Test
    void headersTakeTheirShareOfALink() throws IOException {
        // A frame of 1538 bytes on the wire holds 1448 of payload; latency adds under a millisecond.
        assertThat(STAR.json("--flows", table("h1,h0,1 GB", "h2,h0,1 GB")).numbers("flows", "seconds"))
                .containsExactly(new double[] {2 * 1538.0 / 1448, 2 * 1538.0 / 1448}, within(1e-3));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "64KiB", "16MiB"})
    void aFlowAloneTakesTheTimeOfSimulate(String size) throws IOException {
        String yaml =
                "rails: [{name: a, btl: tcp, link: 25 Gb/s, bus: 20 Gb/s}, {name: b, btl: tcp, link: 10 Gb/s, mtu: 9000}]";
        Run simulate = Run.in(folder).stdin(yaml).of("simulate", "-", "--sizes", size, "--format", "json");
        assertThat(new Cluster(yaml)
                        .json("--flows", table("node1,node2," + size))
                        .numbers("flows", "seconds"))
                .containsExactly(new Cluster.Result(simulate.json()).numbers("messages", "seconds"), EXACTLY);
    }

    @ParameterizedTest
    @CsvSource({"all-to-all, 12, 3", "incast, 3, 3", "ring, 4, 1", "permutation, 4, 1"})
    void runsAPattern(String pattern, int flows, double seconds) {
        assertThat(STAR.json("--pattern", pattern, "--size", "1GB", "--ideal").numbers("flows", "seconds"))
                .hasSize(flows)
                .containsOnly(new double[] {seconds}, EXACTLY);
    }

    /** Each host has 2 ranks, so 4 pairs of ranks send 3 messages to each of the 3 other hosts. */
    @Test
    void ranksAndStreamsMultiplyAPattern() {
        assertThat(STAR.json("--pattern=all-to-all", "--size=1GB", "--ranks=2", "--repeat=3", "--ideal")
                        .numbers("flows", "seconds"))
                .containsOnly(new double[] {4 * 3 * 3}, within(1e-9));
    }

    @Test
    void aPatternRunsOnASubsetOfHosts() {
        assertThat(STAR.json("--pattern=all-to-all", "--size=1GB", "--hosts=h[1-3]", "--ideal")
                        .numbers("flows", "seconds"))
                .containsExactly(2, 2, 2, 2, 2, 2);
    }

    /** One connection gets one member, and four connections get both. */
    @ParameterizedTest
    @CsvSource({"1, 1", "2, 2"})
    void manyRanksFillABond(int ranks, double seconds) {
        assertThat(new Cluster("rails: [{name: bond0, btl: tcp, link: 8 Gb/s, members: 2}]")
                        .json("--pattern=all-to-all", "--size=1GB", "--ranks=" + ranks, "--ideal")
                        .numbers("flows", "seconds"))
                .containsExactly(seconds, seconds);
    }

    @Test
    void railsThatAReleaseLosesComeBeforeTheTime() {
        String report = Run.of("fabric", "mixed-cluster", "--openmpi=5.0", "--pattern=ring", "--size=1MiB")
                .out()
                .replaceAll("\\s+", " ");
        assertThat(report).containsSubsequence("has no openib BTL.", "The traffic ends", "error[btl-not-in-release]");
    }

    @Test
    void givesTheBusiestLinkAndTheLoadPerRail() {
        assertThat(STAR.run("--pattern", "incast", "--size", "1GB", "--ideal")
                        .out()
                        .replaceAll("\\s+", " "))
                .contains("The busiest link, sw to h0/eth0, needs 3 s for its 3 stripes.", "eth0 2.79 GiB 100%");
    }

    @Test
    void onlyStreamsAddColumnsToTheTable() {
        Cluster cluster = new Cluster("hosts: [" + Cluster.hosts("n[1-2]", "sw") + "]");

        assertThat(cluster.run("--pattern", "ring", "--size", "1", "--format", "csv")
                        .out()
                        .lines())
                .startsWith("from,to,bytes,seconds")
                .allMatch(line -> line.split(",", -1).length == 4);
        assertThat(cluster.run("--pattern", "ring", "--size", "1", "--repeat", "3", "--format", "csv")
                        .out()
                        .lines())
                .startsWith("from,to,bytes,seconds,count,rank_pairs")
                .anyMatch(line -> line.endsWith(",3,1"));
    }

    @Test
    void aNameCannotBecomeAFormula() {
        Cluster cluster = new Cluster("hosts: [" + Cluster.hosts("=1+[1-2]", "sw") + "]");
        assertThat(cluster.run("--pattern", "ring", "--size", "1", "--format", "csv")
                        .out()
                        .lines()
                        .skip(1))
                .hasSize(2)
                .allMatch(line -> line.matches("\"?'=1.*"));
    }

    @Test
    void refusesTooManyFlowsBeforeMakingThem() {
        Run run = new Cluster("hosts: [" + Cluster.hosts("h[1-100000]", "sw") + "]")
                .run("--pattern", "all-to-all", "--size", "1");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("9,999,900,000 flows, past the limit of 1,048,576");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--pattern ring | needs the size",
                "--pattern rong --size 1 | did you mean ring?",
                "--pattern ring --size 1Mb | --size: \"1Mb\" could be bits or bytes",
                "--size 1 | add --pattern",
                "--ideal | add --flows, --pattern or --profile",
                "--flows f.csv --pattern ring --size 1 | keep one of them",
                "--fail s2 | has no switch or host \"s2\"",
                "--fail a..b | no cable joins a and b; a is cabled to s0, s1",
                "--fail h0/eth1 | h0 has no rail \"eth1\"; did you mean eth0?"
            })
    void refusesBadFlags(String flags, String message) {
        Run run = TWO_SPINES.run((Object[]) flags.split(" ", 0));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(message);
    }

    private double[] seconds(Cluster cluster, String... rows) throws IOException {
        return cluster.json("--ideal", "--flows", table(rows)).numbers("flows", "seconds");
    }

    private Path table(String... rows) throws IOException {
        return Files.writeString(folder.resolve("flows.csv"), "from,to,bytes\n" + String.join("\n", rows));
    }
}
