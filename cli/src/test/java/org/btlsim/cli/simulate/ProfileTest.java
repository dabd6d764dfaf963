package org.btlsim.cli.simulate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.btlsim.cli.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code --profile} and {@code --counters}, on jobs simple enough for arithmetic. */
class ProfileTest {
    private static final long MEBIBYTE = 1 << 20;

    @TempDir
    private Path folder;

    @BeforeEach
    void writeScenarios() throws IOException {
        write("tcp.yaml", """
                mca: {pml: ob1}
                rails:
                  - {name: eth0, btl: tcp, link: 10 Gb/s}
                  - {name: eth1, btl: tcp, link: 10 Gb/s}
                """);
        write("ib.yaml", """
                rails:
                  - {name: "mlx5_0:1", layer: infiniband, link: EDR}
                  - {name: "mlx5_1:1", layer: infiniband, link: EDR}
                """);
    }

    private void write(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text);
    }

    /** Each rank of the first half sends that many messages to its twin in the second. */
    private void record(int ranks, long messages, long size) throws IOException {
        String[] histogram = Collections.nCopies(66, "0").toArray(String[]::new);
        histogram[Long.SIZE - Long.numberOfLeadingZeros(size)] = Long.toString(messages);
        for (int rank = 0; rank < ranks; rank++) {
            String line = "E\t%d\t%d\t%d bytes\t%d msgs sent\t%s\n"
                    .formatted(rank, rank + ranks / 2, messages * size, messages, String.join(",", histogram));
            write(
                    "job." + rank + ".prof",
                    "# POINT TO POINT\n" + (rank < ranks / 2 ? line : "") + "# OSC\n# COLLECTIVES\n");
        }
    }

    private void count(String file, long first, long second) throws IOException {
        write(
                file,
                "/sys/class/net/eth0/statistics/tx_bytes:" + first + "\n/sys/class/net/eth1/statistics/tx_bytes:"
                        + second);
    }

    private void countWords(String file, long first, long second) throws IOException {
        String line = "/sys/class/infiniband/mlx5_%d/ports/1/counters/port_xmit_data:%d\n";
        write(file, line.formatted(0, first) + line.formatted(1, second));
    }

    private Run run(String command) {
        return Run.in(folder).of((Object[]) command.split(" ", 0));
    }

    private String text(String command) {
        Run run = run(command);
        assertThat(run.status()).as(run.err()).isZero();
        return run.out().replaceAll("\\s+", " ");
    }

    private Object json(String command) {
        return run(command + " --format json").json();
    }

    private static Object at(Object json, String path) {
        Object value = json;
        for (String key : path.split("\\.", 0)) {
            value = value instanceof List<?> list ? list.get(Integer.parseInt(key)) : ((Map<?, ?>) value).get(key);
        }
        return value;
    }

    private static double number(Object json, String path) {
        return ((Number) at(json, path)).doubleValue();
    }

    @Test
    void longMessagesFollowTheWeightsAndPayForThem() throws IOException {
        record(2, 10, 64 * MEBIBYTE);

        Object job = at(json("simulate tcp.yaml --profile job --mca btl_tcp_bandwidth_eth1 1250"), "application");

        assertThat(number(job, "bytes")).isEqualTo(640.0 * MEBIBYTE);
        assertThat(number(job, "striped.least_share")).isEqualTo(1);
        assertThat(number(job, "rails.1.least_share")).isCloseTo(1.0 / 9, within(0.001));
        assertThat(number(job, "rails.1.most_share")).isCloseTo(1.0 / 9, within(0.001));
        // eth0 carries 8/9 where it could carry 1/2.
        assertThat(number(job, "seconds") / number(job, "balanced_seconds")).isCloseTo(16.0 / 9, withinPercentage(1));
    }

    @Test
    void weightsThatNoSettingCorrectsCostTimeToo() throws IOException {
        record(2, 10, 64 * MEBIBYTE);

        Object job = at(json("simulate ucx-unequal-adapters --profile job"), "application");

        // UCX 1.15 gives HDR 3/4 beside EDR, where its link should have 2/3.
        assertThat(number(job, "seconds") / number(job, "balanced_seconds")).isCloseTo(9.0 / 8, withinPercentage(1));
    }

    @Test
    void shortMessagesMayTakeAnyEagerRailButNoOther() throws IOException {
        record(2, 1000, 1024);

        Object either = at(json("simulate tcp.yaml --profile job"), "application");
        Object one = at(json("simulate tcp.yaml --profile job --mca btl_tcp_latency_eth0 1"), "application");

        assertThat(number(either, "striped.most_share")).isZero();
        assertThat(number(either, "rails.0.least_share")).isZero();
        assertThat(number(either, "rails.0.most_share")).isEqualTo(1);
        assertThat(number(one, "rails.0.least_share")).isEqualTo(1);
    }

    @Test
    void underUcxAMiddlingMessageIsStripedOnlyIfItsSendDoesNotBlock() throws IOException {
        record(2, 100, 64 * 1024);

        Object open = at(json("simulate ib.yaml --profile job"), "application");
        Object set = at(json("simulate ib.yaml --profile job --env UCX_RNDV_THRESH=16k"), "application");

        assertThat(number(open, "striped.likely_share")).isZero();
        assertThat(number(open, "striped.most_share")).isEqualTo(1);
        assertThat(number(open, "rails.1.most_share")).isCloseTo(0.5, within(0.01));
        assertThat(number(set, "rails.1.least_share")).isCloseTo(0.5, within(0.01));
    }

    /** Sizes in the bucket from 64 to 128 KiB are striped to very different degrees. */
    @Test
    void countersAgreeEvenIfAllSizesLieAtTheEndsOfTheirBucket() throws IOException {
        record(2, 1000, 96 * 1024);
        String scenario = "simulate tcp.yaml --mca btl_tcp_bandwidth_eth0 40000";
        Object ends = at(json(scenario + " --sizes 65536,131071"), "messages");
        long second = 500 * (long) (number(ends, "0.bytes.eth1") + number(ends, "1.bytes.eth1"));
        count("before", 0, 0);
        count("after", 1000 * 96 * 1024 - second, second);

        Object report = json(scenario + " --profile job --counters before after");

        assertThat(number(report, "observed.1.share"))
                .isLessThan(number(report, "application.rails.1.least_share") - 0.02);
        assertThat(at(report, "findings").toString()).doesNotContain("counters-disagree");
    }

    @Test
    void onlyTheRanksOfTheTwoHostsCount() throws IOException {
        record(8, 1, MEBIBYTE);

        assertThat(number(json("simulate tcp.yaml --profile . --ranks 4"), "application.bytes"))
                .isEqualTo(4.0 * MEBIBYTE);
        // Ranks 0 and 1 reach 4 and 5 through shared memory.
        assertThat(number(json("simulate tcp.yaml --profile . --ranks 6"), "application.bytes"))
                .isEqualTo(2.0 * MEBIBYTE);
        assertThat(text("simulate tcp.yaml --profile . --ranks 4 --from node2 --to node1"))
                .contains("sends no data from node2 to node1");
    }

    @ParameterizedTest
    @CsvSource({"simulate", "tune", "fabric"})
    void moreRanksThanTheHostsHoldAreRefused(String command) throws IOException {
        record(8, 1, MEBIBYTE);

        Run run = run(command + " tcp.yaml --profile job --ranks 3");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("job: the profile has 8 ranks", "room for 6", "4 would hold them");
    }

    @Test
    void aFewMessagesOfOneSizeAreNotTheFirstOfTheJob() throws IOException {
        write("turns.yaml", """
                openmpi: 3.1
                mca: {pml: ob1}
                rails: [{name: "mlx5_0:1", btl: openib, link: EDR}, {name: "mlx5_1:1", btl: openib, link: EDR}]
                """);
        record(2, 1, MEBIBYTE);

        assertThat(text("fabric turns.yaml --profile job"))
                .contains("mlx5_1:1 512 KiB 50")
                .doesNotContain("--repeat");
    }

    @Test
    void saysHowToRecordWithAPinnedPml() throws IOException {
        count("before", 0, 0);

        assertThat(text("simulate tcp.yaml --counters before before"))
                .contains("--mca pml_monitoring_enable 2", "--mca pml ob1,monitoring");
        assertThat(text("simulate ib.yaml --format html"))
                .contains("pml_monitoring_enable")
                .doesNotContain("--mca pml ");
    }

    @Test
    void tuneStripesTheSizesThatTheApplicationSends() throws IOException {
        record(2, 1000, 192 * 1024);

        assertThat(at(json("tune ib.yaml"), "env")).isEqualTo(Map.of());
        // The start of the bucket from 128 to 256 KiB.
        assertThat(at(json("tune ib.yaml --profile job"), "env"))
                .isEqualTo(Map.of("UCX_RNDV_SEND_NBR_THRESH", "131072"));
    }

    @ParameterizedTest
    @CsvSource({"tcp.yaml, 20e9", "ib.yaml, 200e9"})
    void fabricSendsEveryByteOverBothRails(String scenario, double bitsPerSecond) throws IOException {
        record(8, 10, 8 * MEBIBYTE);

        assertThat(number(json("fabric " + scenario + " --profile job --ranks 4 --ideal"), "seconds"))
                .isCloseTo(4 * 10 * 8.0 * MEBIBYTE * Byte.SIZE / bitsPerSecond, withinPercentage(0.1));
    }

    @Test
    void aPortCountsWordsOfFourBytes() throws IOException {
        record(2, 8, MEBIBYTE);
        countWords("before", 500, 700);
        countWords("after", 500 + MEBIBYTE, 700 + MEBIBYTE);

        Object report = json("simulate ib.yaml --profile job --counters before after");

        assertThat(number(report, "observed.0.bytes")).isEqualTo(4.0 * MEBIBYTE);
        assertThat(number(report, "observed.1.share")).isEqualTo(0.5);
        assertThat(at(report, "findings").toString()).doesNotContain("rule=counter");
    }

    @ParameterizedTest
    @CsvSource({"4000000000, 5000, it wrapped or was reset", "5000, 4294967295, has stopped at its highest value"})
    void aCounterThatWrappedOrStoppedIsNotUsed(long before, long after, String cause) throws IOException {
        countWords("before", 0, before);
        countWords("after", 1000, after);

        Object report = json("simulate ib.yaml --counters before after");

        assertThat(number(report, "observed.0.bytes")).isEqualTo(4000);
        assertThat(at(report, "observed.0.share")).isNull();
        assertThat(at(report, "observed.1.bytes")).isNull();
        assertThat(at(report, "findings").toString())
                .contains("rule=counter-unusable", cause)
                .doesNotContain("counters-disagree");
    }

    /** The job sent 900 MiB. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            800  | 100  | 10000 | about 1/8 of its bandwidth beside the other rails: it may have been declared in MB/s
            450  | 450  | 1250  | bandwidth settings probably did not reach the job
            900  | 0    | 10000 | eth1 sent almost nothing
            5000 | 450  | 10000 | The rest may be storage or another job
            100  | 100  | 10000 | another host or of part of the run
            """)
    void namesTheLikelyCause(long first, long second, int declared, String cause) throws IOException {
        record(2, 900, MEBIBYTE);
        count("before", 0, 0);
        count("after", first * MEBIBYTE, second * MEBIBYTE);

        assertThat(text("simulate tcp.yaml --profile job --counters before after --mca btl_tcp_bandwidth_eth1 "
                        + declared))
                .contains(cause);
    }

    @Test
    void aWideRangeIsNotTakenForAgreementWithTheLikelyShare() throws IOException {
        record(2, 1000, 32 * 1024);
        count("before", 0, 0);
        count("after", 1000 * 32 * 1024, 0);

        assertThat(text("simulate tcp.yaml --profile job --counters before after"))
                .contains("within the predicted ranges, though eth0 carried 100% where 0% was likely");
    }

    @Test
    void withoutAProfileShortMessagesAreTheFirstSuspect() {
        assertThat(text("simulate recorded-lammps --counters recorded-lammps-before.txt recorded-lammps-after.txt"))
                .contains("not 11.1%. Without --profile", "too short to be striped");
    }

    @Test
    void theCountersOfAnotherHostAreRefused() throws IOException {
        count("before", 0, 0);

        Run run = run("simulate ib.yaml --counters before before");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("counters for eth0, eth1", "mlx5_0:1");
    }
}
