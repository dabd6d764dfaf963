package org.btlsim.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.release.Pml;
import org.btlsim.simulator.simulation.Message;
import org.btlsim.simulator.simulation.Simulation;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Jobs recorded from real UCX 1.13 to 1.22, over tcp, Soft-RoCE and a mock of libibverbs. */
class UcxRecordingsTest {
    static Stream<Case> recorded() {
        return Stream.concat(Case.in("ucx.jsonl.gz"), Case.in("ucx-lanes.jsonl"));
    }

    static Stream<Case> failed() {
        return Case.in("ucx-failures.jsonl");
    }

    @ParameterizedTest
    @MethodSource("recorded")
    void splitsEveryMessageToTheByte(Case recording) {
        Simulation simulation = Simulator.simulate(recording.scenario(), recording.query(recording.sizes()));

        assertThat(simulation.connection().pml().engine()).isEqualTo(Pml.UCX);
        assertThat(simulation.messages()).hasSameSizeAs(recording.sizes());
        for (int i = 0; i < recording.sizes().size(); i++) {
            Message message = simulation.messages().get(i);
            Case expected = recording.objects("messages").get(i);
            Map<String, Long> carried = new TreeMap<>();
            message.bytes().forEach((rail, bytes) -> carried.put(rail, bytes.bytes()));
            carried.values().removeIf(bytes -> bytes == 0);
            String which = recording + ", " + message.size().bytes() + " bytes";
            assertThat(message.protocol().label()).as(which).isEqualTo(expected.text("protocol"));
            if (scramblesEqualLanes(recording.object("scenario"))) {
                assertThat(carried.values())
                        .as(which)
                        .containsExactlyInAnyOrderElementsOf(expected.carried().values());
            } else {
                assertThat(carried).as(which).isEqualTo(expected.carried());
            }
        }
        assertThat(simulation.isRecorded()).isTrue();
        assertThat(simulation.findings()).map(Finding::rule).noneMatch(rule -> rule.startsWith("job-"));
    }

    /** From 1.14 the old protocols sort lanes in an unstable way. */
    private static boolean scramblesEqualLanes(Case scenario) {
        return scenario.text("ucx").matches("1\\.1[45].*")
                || (scenario.has("env")
                        && scenario.object("env").text("UCX_PROTO_ENABLE").equals("n"));
    }

    @ParameterizedTest
    @MethodSource("failed")
    void foreseesAJobThatFailedAndCuresIt(Case recording) {
        Simulation simulation = Simulator.simulate(recording.scenario(), recording.query(recording.sizes()));

        assertThat(simulation.findings())
                .filteredOn(finding -> finding.rule().equals("job-may-crash"))
                .singleElement()
                .satisfies(finding -> {
                    assertThat(finding.message()).contains(recording.text("error"));
                    assertThat(finding.fix()).isPresent();
                });
    }
}
