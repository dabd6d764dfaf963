package org.btlsim.cli.fabric;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.btlsim.cli.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Verdicts and advice hold for all hosts and ranks of a job, under both engines. */
class WholeJobTest {
    private static final String RESERVED = """
            hosts:
              - name: n[1-4]
                rails:
                  - {name: eth0, link: 25 Gb/s}
                  - {name: eno1, link: 1 Gb/s, role: management}
                  - {name: st0, link: 25 Gb/s, role: storage}
              - {name: "m[1-2]", rails: [{name: eth0, link: 25 Gb/s}]}
            """;

    @TempDir
    Path folder;

    private Run run(String command, String pml, String hosts, Object... flags) throws IOException {
        String mca = pml.equals("ucx") ? "ucx, pml_ucx_tls: any, pml_ucx_devices: any" : pml;
        Files.writeString(folder.resolve("s.yaml"), "openmpi: 4.1.4\nmca: {pml: " + mca + "}\n" + hosts);
        return Run.in(folder)
                .of(Stream.concat(Stream.of(command, "s.yaml"), Stream.of(flags))
                        .toArray());
    }

    private static String prose(Run run) {
        return run.out().replaceAll("\\s+", " ");
    }

    @Test
    void anAuditLooksPastTheFirstTwoHosts() throws IOException {
        // Half of each message crosses 1 Gb/s, so 2 of 26 Gb/s are reached.
        Run audit = run("audit", "ob1", """
                hosts:
                  - {name: "a[1-2]", rails: [{name: eth0, link: 25 Gb/s}, {name: eth1, link: 25 Gb/s}]}
                  - {name: "b[1-2]", rails: [{name: eth0, link: 25 Gb/s}, {name: eth1, link: 1 Gb/s}]}
                """);
        assertThat(audit.status()).isEqualTo(1);
        assertThat(prose(audit)).contains("from b2 to a1 reach 8%");
    }

    @Test
    void anAuditSaysWhichClassesItLeftOut() throws IOException {
        String hosts = IntStream.rangeClosed(1, 9)
                .mapToObj(host -> "{name: h" + host + ", rails: [{name: eth0, link: " + host + " Gb/s}]}")
                .collect(Collectors.joining(", ", "hosts: [", "]"));
        assertThat(prose(run("audit", "ob1", hosts))).contains("9 classes, and only pairs of the first 8");
    }

    @ParameterizedTest
    @CsvSource({"ob1, mca, btl_tcp_if_exclude, '127.0.0.1/8,sppp,eno1,st0'", "ucx, env, UCX_NET_DEVICES, eth0"})
    void reservedRailsAreLeftOutWhateverThatCosts(String pml, String kind, String list, String value)
            throws IOException {
        assertThat(run("tune", pml, RESERVED, "--format=json").json()).containsEntry(kind, Map.of(list, value));
        assertThat(prose(run("tune", pml, RESERVED))).contains("MPI keeps off").doesNotContain("do not suffer");
        assertThat(prose(run("fabric", pml, RESERVED)))
                .containsPattern("fix: \\S+ " + list + "[ =]" + value + " ")
                .doesNotContain("missing-rail");
    }

    @Test
    void tuneSaysWhatItsAdviceDoesToOtherHosts() throws IOException {
        String hosts = """
                hosts:
                  - {name: "a[1-2]", rails: [{name: eth0, link: 25 Gb/s}, {name: eno1, link: 1 Gb/s, role: management}]}
                  - {name: b, rails: [{name: eno1, link: 10 Gb/s}]}
                """;
        assertThat(prose(run("tune", "ob1", hosts))).contains("they would leave no path from a1 to b.", "2 classes");
        assertThat(prose(run("tune", "ob1", RESERVED))).doesNotContain("they would");
    }

    @Test
    void tuneWeighsTheThroughputOfOtherHosts() throws IOException {
        // Declared 1,000 beside 25,000, eth1 of b adds a 25th to eth0 where it could double it: 1 - 26/50.
        assertThat(prose(run("tune", "ob1", """
                hosts:
                  - {name: "a[1-2]", rails: [{name: eth0, link: 25 Gb/s}, {name: eth1, link: 1 Gb/s, reported: 25 Gb/s}]}
                  - {name: "b[1-2]", rails: [{name: eth0, link: 25 Gb/s}, {name: eth1, link: 25 Gb/s}]}
                """))).contains("they would cost 48% of the throughput from b1 to b2.");
    }

    @Test
    void aReviewJudgesEachPairAsPartOfTheWholeJob() throws IOException {
        // UCX gives up rc beyond 256 ranks.
        String hosts =
                "hosts: [{name: \"n[1-%d]\", processes: 8, rails: [{name: \"mlx5_0:1\", link: HDR, layer: infiniband}]}]";
        assertThat(prose(run("fabric", "ucx", hosts.formatted(2)))).contains("This is for rc_verbs");
        assertThat(prose(run("fabric", "ucx", hosts.formatted(33)))).doesNotContain("rc_verbs");
        assertThat(prose(run("audit", "ucx", hosts.formatted(33)))).contains("Rail Transport", "mlx5_0:1 dc_mlx5");
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "2, 1", "3, 1", "4, 1", "8, 2"})
    void aStreamUsesNoMoreRailsThanItHasMessages(int count, int rounds) throws IOException {
        // Each get takes one of four rails, which moves 10^9 bytes in a second.
        String hosts = IntStream.range(0, 4)
                .mapToObj(rail -> "{name: \"mlx5_" + rail + ":1\", btl: openib, link: SDR}")
                .collect(Collectors.joining(", ", "rails: [", "]"));
        Map<String, Object> report = run(
                        "fabric",
                        "ob1, btl_openib_allow_ib: 1",
                        hosts,
                        "--pattern=ring",
                        "--size=1GB",
                        "--repeat",
                        count,
                        "--ideal",
                        "--format=json")
                .json();
        assertThat(((Number) report.get("seconds")).doubleValue()).isCloseTo(rounds, within(1e-6));
        assertThat(report.get("long_run_seconds") != null).isEqualTo(count < 4);
    }

    @Test
    void aBondIsNotStarvedForThePairThatCannotFillIt() throws IOException {
        // Even weights would take two ranks from 15 to 20 Gb/s, and all ranks from 30 to 20.
        String hosts = """
                hosts:
                  - name: n[1-8]
                    rails: [{name: bond0, link: 10 Gb/s, members: 2}, {name: eth2, link: 10 Gb/s}]
                """;
        assertThat(prose(run("tune", "ob1", hosts))).contains("reach 75%", "cannot fill a bond", "No setting makes");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ob1", "ucx"})
    void railsOfOneSubnetCountAsOneWire(String pml) throws IOException {
        assertThat(prose(run("simulate", pml, """
                hosts:
                  - name: n[1-2]
                    rails:
                      - {name: eth0, link: 10 Gb/s, address: 10.0.0.1/24}
                      - {name: eth1, link: 10 Gb/s, address: 10.0.0.11/24}
                """))).contains("reach 50%");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ob1", "ucx"})
    void everyVerdictDoubtsKernelTcpOnAVeryFastLink(String pml) throws IOException {
        String hosts = "rails: [{name: eth0, link: 200 Gb/s}]";
        for (Run run : new Run[] {
            run("simulate", pml, hosts),
            run("tune", pml, hosts),
            run("fabric", pml, hosts),
            run("fabric", pml, hosts, "--pattern=ring", "--size=64MiB")
        }) {
            assertThat(prose(run)).contains("which it seldom does", "note[tcp-at-line-rate]");
        }
    }
}
