package org.btlsim.simulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.simulation.Message;
import org.btlsim.simulator.simulation.Query;
import org.btlsim.simulator.simulation.Simulation;
import org.btlsim.simulator.simulation.Tuning;
import org.btlsim.simulator.units.Bandwidth;
import org.btlsim.simulator.units.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Splits, failures and times recorded from real Open MPI; splits worked out by hand from its source for hardware that
 * was not at hand ({@code derived}); and model-labelled findings ({@code units}).
 */
class RecordedCasesTest {
    static Stream<Case> recorded() {
        return Stream.of("splits.jsonl", "failures.jsonl", "irregular.jsonl").flatMap(Case::in);
    }

    static Stream<Case> onAdapters() {
        return Stream.of("openib.jsonl.gz", "openib-failures.jsonl", "2010.jsonl.gz", "2010-failures.jsonl")
                .flatMap(Case::in);
    }

    static Stream<Case> failed() {
        return Stream.concat(
                        recorded(),
                        Stream.of("openib-failures.jsonl", "2010-failures.jsonl")
                                .flatMap(Case::in))
                .filter(recording -> recording.has("outcome"));
    }

    static Stream<Case> derived() {
        return Case.in("derived.jsonl");
    }

    static Stream<Case> units() {
        return Case.in("units.jsonl");
    }

    static Stream<Case> mistuned() {
        return Case.in("timing.jsonl").filter(recording -> recording.has("mistuned"));
    }

    @ParameterizedTest
    @MethodSource("recorded")
    void splitsEveryMessageThatArrivedToTheByte(Case recording) {
        if (recording.sizes().isEmpty()) {
            assertThat(recording.has("outcome")).isTrue();
            return;
        }
        Simulation simulation = Simulator.simulate(
                recording.scenario(), recording.query(recording.sizes()).inSequence());

        assertThat(simulation.messages().stream().map(RecordedCasesTest::byDestination))
                .containsExactlyElementsOf(recording.objects("messages").stream()
                        .map(Case::carried)
                        .toList());
        if (!sharesASubnet(recording.scenario())) {
            assertSameSplits(simulation, recording);
        }
        assertThat(simulation.isRecorded()).isTrue();
        assertThat(rules(simulation)).noneMatch(rule -> rule.startsWith("job-may-"));
    }

    @ParameterizedTest
    @MethodSource("onAdapters")
    void splitsEveryMessageOnSoftwareAdaptersToTheByte(Case recording) {
        if (recording.sizes().isEmpty()) {
            assertThat(recording.has("outcome")).isTrue();
            return;
        }
        Simulation simulation = Simulator.simulate(
                recording.scenario(), recording.query(recording.sizes()).inSequence());

        assertSameSplits(simulation, recording);
        assertThat(simulation.messages())
                .extracting(message -> message.protocol().label())
                .containsExactlyElementsOf(recording.objects("messages").stream()
                        .map(message -> message.text("protocol"))
                        .toList());
        assertThat(simulation.isRecorded()).isTrue();
        assertThat(rules(simulation)).noneMatch(rule -> rule.startsWith("job-may-"));
    }

    @ParameterizedTest
    @MethodSource("failed")
    void foreseesTheMessageThatEndedTheJob(Case recording) {
        List<Size> sizes = new ArrayList<>(recording.sizes());
        sizes.add(Size.ofBytes((long) recording.number("failing_size")));

        Simulation simulation =
                Simulator.simulate(recording.scenario(), recording.query(sizes).inSequence());

        String outcome = recording.text("outcome");
        assertThat(rules(simulation)).contains(outcome.equals("abort") ? "no-path" : "job-may-" + outcome);
    }

    @ParameterizedTest
    @MethodSource("derived")
    void followsTheSourceForOtherHardware(Case example) {
        List<Object> flags = example.values("flags");
        Query query = example.query(example.sizes());
        Simulation simulation = Simulator.simulate(
                example.scenario(),
                flags.isEmpty() ? query : query.between((String) flags.get(1), (String) flags.get(3)));

        assertSameSplits(simulation, example);
        assertThat(simulation
                        .messages()
                        .get(example.sizes().size() - 1)
                        .protocol()
                        .label())
                .isEqualTo(example.text("last_protocol"));
        assertThat(simulation.rails())
                .filteredOn(rail -> example.object("rails").has(rail.name()))
                .hasSize(example.object("rails").fields().size())
                .allSatisfy(rail -> {
                    Case expected = example.object("rails").object(rail.name());
                    assertThat(rail.declared()).contains(Bandwidth.ofMbps(expected.number("declared_mbps")));
                    assertThat(rail.weight().orElseThrow()).isCloseTo(expected.number("weight"), within(1e-5));
                });
    }

    @ParameterizedTest
    @MethodSource("units")
    void findsTheMismatchesAndNoOthers(Case example) {
        List<Finding> found = Simulator.simulate(example.scenario(), Query.sweep()).findings().stream()
                .filter(Finding::isSerious)
                .toList();

        List<Case> expected = example.objects("findings");
        assertThat(found).hasSameSizeAs(expected);
        for (int i = 0; i < expected.size(); i++) {
            assertThat(found.get(i).rule()).matches(expected.get(i).text("rule"));
            assertThat(found.get(i).fix()).isPresent();
            if (expected.get(i).has("rail")) {
                assertThat(found.get(i).rail()).contains(expected.get(i).text("rail"));
            }
        }
    }

    @Test
    void timesTheRecordedMessages() {
        List<Double> errors = new ArrayList<>();
        Case.in("timing.jsonl").forEach(recording -> {
            List<Size> sizes = new ArrayList<>();
            recording.values("warmup").forEach(size -> sizes.add(Size.ofBytes(((Number) size).longValue())));
            int warmup = sizes.size();
            sizes.addAll(recording.sizes());
            List<Message> messages = Simulator.simulate(
                            recording.scenario(), recording.query(sizes).inSequence())
                    .messages();
            for (int i = warmup; i < sizes.size(); i++) {
                double recorded = recording.objects("messages").get(i - warmup).number("seconds");
                errors.add(Math.abs(messages.get(i).time().orElseThrow().seconds() / recorded - 1));
            }
        });

        Collections.sort(errors);
        assertThat(errors).hasSize(60).allMatch(error -> error <= 0.06);
        assertThat(errors).filteredOn(error -> error > 0.05).hasSizeLessThanOrEqualTo(1);
        assertThat(errors.get(errors.size() / 2)).isLessThanOrEqualTo(0.01);
    }

    @ParameterizedTest
    @MethodSource("mistuned")
    void tunesAMistunedJobToItsRails(Case recording) {
        Size size = Size.ofMiB(32);
        double capacity = 0;
        for (Rail rail : recording.scenario().host(0).rails()) {
            capacity += rail.link().rate().toBytesPerSecond() * (1500 - 52) / (1500 + 38);
        }

        Tuning tuning = Simulator.tune(recording.scenario(), Query.sweep().withSizes(List.of(size)));

        assertThat(size.bytes()
                        / tuning.after().messages().get(0).time().orElseThrow().seconds())
                .isBetween(0.98 * capacity, capacity);
        assertThat(tuning.settings()).hasSizeBetween(1, 3);
    }

    private static void assertSameSplits(Simulation simulation, Case expected) {
        assertThat(simulation.messages().stream().map(RecordedCasesTest::carried))
                .containsExactlyElementsOf(
                        expected.objects("messages").stream().map(Case::carried).toList());
    }

    private static Map<String, Long> carried(Message message) {
        Map<String, Long> carried = new TreeMap<>();
        message.bytes().forEach((rail, bytes) -> carried.put(rail, bytes.bytes()));
        carried.values().removeIf(bytes -> bytes == 0);
        return carried;
    }

    /** A recording names a rail by the address that the bytes went to. */
    private static Map<String, Long> byDestination(Message message) {
        Map<String, Long> carried = new TreeMap<>();
        message.split().stripes().forEach(stripe -> carried.merge(stripe.far().name(), stripe.bytes(), Long::sum));
        carried.values().removeIf(bytes -> bytes == 0);
        return carried;
    }

    private static boolean sharesASubnet(Scenario scenario) {
        List<Rail> rails = scenario.host(0).rails();
        return rails.stream().map(rail -> rail.address().network()).distinct().count() < rails.size();
    }

    private static List<String> rules(Simulation simulation) {
        return simulation.findings().stream().map(Finding::rule).toList();
    }
}
