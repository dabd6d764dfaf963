package org.btlsim.simulator.fabric;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.btlsim.simulator.fabric.topology.Rack;
import org.btlsim.simulator.fabric.traffic.PatternJob;
import org.btlsim.simulator.fabric.traffic.Traffic;
import org.btlsim.simulator.fabric.traffic.TrafficPattern;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;

/** Two designs, reviewed and put under the same traffic. */
public record DesignComparison(Design first, Design second, List<HostSet> hostSets) {
    private static final Size USUAL_SIZE = Size.ofMiB(4);
    private static final int USUAL_REPEAT = 10;

    /** Enough to fill a host's ports. More would only make the times longer. */
    private static final int MOST_USUAL_RANKS = 8;

    /** A usual load with more flows than this is left out, since nobody asked to wait for it. */
    private static final int MOST_USUAL_FLOWS = 150_000;

    private static final int MOST_SETS_ALONE = 3;

    /** Under traffic of the caller's choice. */
    public static DesignComparison of(Review first, Review second, Function<Scenario, Traffic> traffic) {
        return new DesignComparison(
                new Design(first, List.of(traffic.apply(first.asWritten()))),
                new Design(second, List.of(traffic.apply(second.asWritten()))),
                HostSet.of(first.survey().fabric(), second.survey().fabric()));
    }

    /**
     * Under the usual loads: streams in a permutation and in an all-to-all, within each of the largest sets of like hosts and
     * then among all.
     *
     * @param ranks on each host; null for the fewest {@code processes} of any host, up to 8
     */
    public static DesignComparison underUsualLoads(Review first, Review second, @Nullable Integer ranks) {
        List<HostSet> sets = HostSet.of(first.survey().fabric(), second.survey().fabric());
        int onEach = ranks != null ? ranks : Math.min(usualRanks(first), usualRanks(second));
        DesignComparison comparison =
                new DesignComparison(new Design(first, new ArrayList<>()), new Design(second, new ArrayList<>()), sets);
        sets.stream()
                .filter(set -> sets.size() > 1 && set.first() != null && set.second() != null)
                .limit(MOST_SETS_ALONE)
                .forEach(set -> comparison.run(set.names(), set.names(), onEach));
        comparison.run(workingHosts(first), workingHosts(second), onEach);
        return comparison;
    }

    private static int usualRanks(Review review) {
        return review.asWritten().groups().stream()
                .map(group -> group.memory().processes())
                .filter(Objects::nonNull)
                .min(Comparator.naturalOrder())
                .map(processes -> Math.min(processes, MOST_USUAL_RANKS))
                .orElse(1);
    }

    private static List<String> workingHosts(Review review) {
        return Rack.namesOf(review.survey().fabric().racks());
    }

    private void run(List<String> inFirst, List<String> inSecond, int ranks) {
        for (TrafficPattern pattern : List.of(TrafficPattern.PERMUTATION, TrafficPattern.ALL_TO_ALL)) {
            if (Math.min(inFirst.size(), inSecond.size()) > 1
                    && pattern.mostFlows(Math.max(inFirst.size(), inSecond.size()), ranks) <= MOST_USUAL_FLOWS) {
                run(first, new PatternJob(pattern, USUAL_SIZE, USUAL_REPEAT, ranks, 1, inFirst));
                run(second, new PatternJob(pattern, USUAL_SIZE, USUAL_REPEAT, ranks, 1, inSecond));
            }
        }
    }

    private static void run(Design design, PatternJob job) {
        Scenario scenario = design.review().asWritten();
        design.traffic()
                .add(Traffic.of(
                        scenario, job.flows(scenario), false, design.review().failed(), fraction -> {}));
    }
}
