package org.btlsim.simulator.assessment;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.scenario.Benchmark;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.timing.Framing;
import org.btlsim.simulator.timing.Throughput;
import org.btlsim.simulator.units.Bandwidth;
import org.jspecify.annotations.Nullable;

/**
 * A benchmark's peak against the rate expected of it, and what could account for the difference.
 *
 * @param framings the transports and MTUs that the benchmark may have run on
 * @param predicted what btlsim predicts for large messages; null without a scenario, or under a PML that is not modelled
 * @param idleRails a sentence on the expected rails that Open MPI leaves idle; empty if there are none
 */
public record Shortfall(
        Benchmark benchmark,
        Bandwidth expected,
        List<Framing> framings,
        @Nullable Throughput predicted,
        String idleRails) {
    /** Two runs of a benchmark, or a rate and its rounded figure, differ by this much. */
    private static final double TOLERANCE = 0.02;

    /** As a fraction of the expected rate; negative if the peak is above it. */
    public double fraction() {
        return 1 - benchmark.peak().rate().over(expected);
    }

    /** Such as "14% short of the expected 1900 MB/s". */
    public String phrase() {
        String side = fraction() >= 0 ? " short of" : " above";
        return Numbers.wholePercent(Math.abs(fraction())) + side + " the expected " + expected.inMegabytes();
    }

    /** Whether the headers of any of the framings would take that much. */
    public boolean headersExplain() {
        return framings.stream().anyMatch(framing -> isWithin(expected.times(framing.efficiency())));
    }

    private boolean isWithin(Bandwidth bound) {
        return benchmark.peak().rate().over(bound) >= 1 - TOLERANCE;
    }

    Optional<Finding> finding() {
        if (Math.abs(fraction()) <= TOLERANCE) {
            return Optional.empty();
        }
        String peak = "The peak of " + benchmark.peak().rate().inMegabytes() + " is " + phrase() + ".";
        return Optional.of((fraction() < 0 ? above(peak) : below(peak)).at(benchmark.place()));
    }

    private Finding above(String peak) {
        return Finding.warning(
                RuleId.ABOVE_EXPECTED,
                peak + " Check for bits taken as bytes, for ranks that shared a host, and for further rails."
                        + (benchmark.traffic().directions() > 1 ? " This test sums both directions." : ""));
    }

    private Finding below(String peak) {
        if (headersExplain()) {
            return Finding.note(
                    RuleId.BELOW_EXPECTED, peak + " Packet headers can explain that: " + headerCosts() + ".");
        }
        String headers = framings.isEmpty()
                ? ""
                : " Packet headers are too small to explain the gap, whatever the MTU: " + headerCosts() + ".";
        return Finding.warning(RuleId.BELOW_EXPECTED, peak + headers + prediction());
    }

    /** Such as "they take 5.9% at MTU 1500 and 1.0% at MTU 9000 on TCP". */
    private String headerCosts() {
        Map<String, List<String>> costs = new LinkedHashMap<>();
        for (Framing framing : framings) {
            List<String> ofTransport = costs.computeIfAbsent(framing.transport(), transport -> new ArrayList<>());
            ofTransport.add(Numbers.percent(1 - framing.efficiency())
                    + (ofTransport.isEmpty() ? " at MTU " : " at ")
                    + framing.mtu());
        }
        return costs.entrySet().stream()
                .map(cost -> "on " + cost.getKey() + " they take " + String.join(", ", cost.getValue()))
                .collect(Collectors.joining("; "));
    }

    private String prediction() {
        if (predicted == null) {
            return "";
        }
        return " For the scenario btlsim predicts " + predicted.rate().inMegabytes() + ", with "
                + predicted.bottleneck() + " as the bottleneck, which "
                + (isWithin(predicted.rate()) ? "accounts for it." : "does not account for it either.") + idleRails;
    }
}
