package org.btlsim.simulator.application;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.scenario.Host;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.text.Listing;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;

/**
 * What the sender's counters saw on each rail, beside what btlsim predicts.
 *
 * @param rows the rails that have a counter or should carry bytes, in kernel order
 * @param summary one sentence for the verdict
 */
public record Observation(List<Row> rows, List<Finding> findings, String summary) {
    /**
     * One rail.
     *
     * @param bytes with headers, as counted; null if its counter cannot be used
     * @param share of the bytes on all rails; null if those of some rail are unknown
     * @param predicted null if the splits are not known
     */
    public record Row(
            String rail,
            @Nullable Size bytes,
            @Nullable Double share,
            @Nullable Range predicted) {}

    public static Observation of(Counters before, Counters after, Facts facts, Expectations expectations) {
        Host host = facts.connection().sender().host();
        CountedBytes counted = new CountedBytes(before, after, host);
        List<Finding> findings = new ArrayList<>(counted.findings());
        Outflow outflow = expectations.asGiven().orElse(null);
        Map<String, Optional<Size>> onRails = new LinkedHashMap<>();
        for (Rail rail : host.rails()) {
            String name = rail.name();
            if (counted.bytes().containsKey(name)) {
                onRails.put(name, counted.bytes().get(name));
            } else if (outflow != null && outflow.share(name).most() > 0) {
                onRails.put(name, Optional.empty());
                findings.add(uncounted(rail, after));
            }
        }
        boolean whole = onRails.values().stream().allMatch(Optional::isPresent);
        double total = onRails.values().stream()
                .flatMap(Optional::stream)
                .mapToDouble(Size::bytes)
                .sum();
        Map<String, Double> shares = new LinkedHashMap<>();
        List<Row> rows = new ArrayList<>();
        onRails.forEach((rail, bytes) -> {
            if (whole && total > 0) {
                shares.put(rail, (double) bytes.orElseThrow().bytes() / total);
            }
            rows.add(new Row(rail, bytes.orElse(null), shares.get(rail), outflow == null ? null : outflow.share(rail)));
        });
        String summary;
        if (!whole) {
            summary = "The counters cannot be compared with the prediction, because those of "
                    + Listing.and(rows.stream()
                            .filter(row -> row.bytes() == null)
                            .map(Row::rail)
                            .toList())
                    + " cannot be used.";
        } else if (outflow == null) {
            summary = "There is no prediction to compare the counters with.";
        } else {
            summary = judge(outflow, shares, new LikelyCauses(facts, expectations, outflow, counted, total), findings);
        }
        return new Observation(List.copyOf(rows), List.copyOf(findings), summary);
    }

    private static Finding uncounted(Rail rail, Counters counters) {
        return Finding.warning(
                        RuleId.COUNTER_UNUSABLE,
                        "There is no counter for " + rail.name()
                                + ", which should carry some of the bytes, so there are no observed shares.")
                .withRail(rail.name())
                .at(counters.place())
                .withAdvice(
                        rail.isRdma()
                                ? "add the output of grep -H . /sys/class/infiniband/*/ports/*/counters/port_xmit_data"
                                : "add the output of ip -s link");
    }

    private static String judge(
            Outflow outflow, Map<String, Double> shares, LikelyCauses causes, List<Finding> findings) {
        if (!shares.isEmpty() && outflow.allows(shares)) {
            Optional<String> total = causes.ofTotal();
            total.ifPresent(cause -> findings.add(Finding.note(RuleId.COUNTERS_IN_DOUBT, cause)));
            return total.isEmpty()
                    ? agreement(outflow, shares)
                    : "The counted shares agree with the prediction, but the counted total does not.";
        }
        // Of two rails that are equally far off, the one with too much is the better clue.
        Optional<Map.Entry<String, Double>> worst = shares.entrySet().stream()
                .max(Comparator.comparingDouble(counted -> {
                    Range range = outflow.share(counted.getKey());
                    return range.distanceTo(counted.getValue()) * (counted.getValue() > range.most() ? 1.01 : 1);
                }));
        String difference = "The counters disagree with the prediction: "
                + worst.map(counted -> counted.getKey() + " carried " + Numbers.percent(counted.getValue())
                                + " of the bytes, not "
                                + outflow.share(counted.getKey()).inPercent() + ".")
                        .orElse("they counted nothing on any rail.");
        findings.add(Finding.warning(RuleId.COUNTERS_DISAGREE, difference + " " + String.join(" ", causes.of(shares)))
                .withRail(worst.map(Map.Entry::getKey).orElse(null)));
        return difference;
    }

    /** A wide range holds almost any share, so this also says whether the likely one came true. */
    private static String agreement(Outflow outflow, Map<String, Double> shares) {
        ToDoubleFunction<Map.Entry<String, Double>> beyondLikely =
                counted -> counted.getValue() - outflow.share(counted.getKey()).likely();
        return shares.entrySet().stream()
                .max(Comparator.comparingDouble(beyondLikely))
                .filter(counted -> beyondLikely.applyAsDouble(counted) > Application.SURPRISING)
                .map(counted -> "The counters lie within the predicted ranges, though " + counted.getKey() + " carried "
                        + Numbers.percent(counted.getValue()) + " where "
                        + Numbers.percent(outflow.share(counted.getKey()).likely()) + " was likely.")
                .orElse("The counters agree with the prediction.");
    }

    /** False if they differ from the prediction, or cannot be used. */
    public boolean agrees() {
        return findings.stream().noneMatch(Finding::isSerious);
    }
}
