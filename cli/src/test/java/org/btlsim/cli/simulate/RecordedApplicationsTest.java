package org.btlsim.cli.simulate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.btlsim.cli.Run;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

/**
 * LAMMPS and HPCC on real Open MPI 4.1.4, a folder each: the monitoring files and the sender's counters. {@code
 * expect.json} has the payload that the kernel counted on each rail, and the share of the bytes that may be eager,
 * unless the histogram leaves it open.
 */
@SuppressWarnings("unchecked")
class RecordedApplicationsTest {
    private static final Path RECORDINGS = Path.of("src/test/resources/applications");

    /** Headers and control messages, which the counters see and the profile does not. */
    private static final double SLACK = 0.015;

    static Stream<String> recordings() {
        return Stream.of(RECORDINGS.toFile().list()).sorted();
    }

    private static Map<String, Object> expected(String name) throws IOException {
        return (Map<String, Object>) new Load(LoadSettings.builder().build())
                .loadFromString(Files.readString(RECORDINGS.resolve(name).resolve("expect.json")));
    }

    private static Map<String, Object> simulate(String name, String flags) throws IOException {
        String command = "simulate scenario.json --profile . --counters before.txt after.txt --format json --ranks "
                + expected(name).get("ranks_per_host") + flags;
        return Run.in(RECORDINGS.resolve(name))
                .of((Object[]) command.split(" ", 0))
                .json();
    }

    private static double figure(Object rails, String rail, String key) {
        return ((List<Map<String, Object>>) rails)
                .stream()
                        .filter(item -> item.get("name").equals(rail))
                        .mapToDouble(item -> ((Number) item.get(key)).doubleValue())
                        .findFirst()
                        .orElseThrow();
    }

    @ParameterizedTest
    @MethodSource("recordings")
    void eachRailCarriedItsPredictedShare(String name) throws IOException {
        Map<String, Object> expected = expected(name);
        Map<String, Number> sent = (Map<String, Number>) expected.get("sent");
        double total = sent.values().stream().mapToDouble(Number::doubleValue).sum();

        Map<String, Object> report = simulate(name, "");

        Map<String, Object> application = (Map<String, Object>) report.get("application");
        assertThat(application).containsEntry("bytes", expected.get("bytes"));
        sent.forEach((rail, bytes) -> {
            double share = bytes.doubleValue() / total;
            double least = figure(application.get("rails"), rail, "least_share");
            double most = figure(application.get("rails"), rail, "most_share");
            assertThat(share).as(rail).isBetween(least - SLACK, most + SLACK);
            if (expected.get("eager_share") instanceof Number eager) {
                assertThat(most - least).as(rail).isLessThan(eager.doubleValue() + 0.05);
            }
            assertThat(figure(report.get("observed"), rail, "share")).isCloseTo(share, within(SLACK));
        });
        assertThat(report.get("findings").toString()).doesNotContain("rule=counter");
    }

    @ParameterizedTest
    @MethodSource("recordings")
    void theCountersRefuteAJobOnOneRail(String name) throws IOException {
        Map<String, Object> report = simulate(name, " --mca btl_tcp_if_include eth0 --env UCX_NET_DEVICES=eth0");

        assertThat(report.get("findings").toString()).contains("rule=counters-disagree", "should be idle");
    }
}
