package org.btlsim.simulator.fabric;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.btlsim.simulator.fabric.topology.Rack;
import org.btlsim.simulator.fabric.traffic.PatternJob;
import org.btlsim.simulator.fabric.traffic.Traffic;
import org.btlsim.simulator.fabric.traffic.TrafficPattern;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.units.Size;
import org.btlsim.simulator.units.Time;
import org.jspecify.annotations.Nullable;

/**
 * Two designs, reviewed and put under the same traffic.
 *
 * @param hasUsualLoads whether the traffic is the usual, and not the caller's
 */
public record DesignComparison(Design first, Design second, List<HostSet> hostSets, boolean hasUsualLoads) {
    /** A usual load with more flows than this is left out, since nobody asked to wait for it. */
    public static final int MOST_USUAL_FLOWS = 150_000;

    /** One random permutation may favour either design by a tenth, so this many are drawn. */
    public static final int DRAWS = 5;

    private static final Size USUAL_SIZE = Size.ofMiB(4);
    private static final int USUAL_REPEAT = 10;

    /** Enough to fill a host's ports. More would only make the times longer. */
    private static final int USUAL_RANKS = 8;

    private static final int MOST_SETS_ALONE = 3;

    /** One load on both designs. */
    private record Contest(Traffic first, Traffic second) {
        double ratio() {
            Time one = first.end();
            Time other = second.end();
            return one == null || other == null ? Double.NaN : one.seconds() / other.seconds();
        }
    }

    /** Under traffic of the caller's choice. */
    public static DesignComparison of(Review first, Review second, Function<Scenario, Traffic> traffic) {
        return new DesignComparison(
                new Design(first, List.of(traffic.apply(first.asWritten()))),
                new Design(second, List.of(traffic.apply(second.asWritten()))),
                HostSet.of(first.survey().fabric(), second.survey().fabric()),
                false);
    }

    /**
     * Under the usual loads: streams in a permutation and in an all-to-all, within each of the largest sets of like hosts and
     * then among all.
     *
     * @param ranks on each host; null for 8, or the fewest {@code processes} of any host if that is less
     */
    public static DesignComparison underUsualLoads(Review first, Review second, @Nullable Integer ranks) {
        List<HostSet> sets = HostSet.of(first.survey().fabric(), second.survey().fabric());
        int onEach = ranks != null ? ranks : Math.min(usualRanks(first), usualRanks(second));
        DesignComparison comparison = new DesignComparison(
                new Design(first, new ArrayList<>()), new Design(second, new ArrayList<>()), sets, true);
        for (HostSet set : setsAlone(sets)) {
            comparison.run(
                    requireNonNull(set.first()).names(),
                    requireNonNull(set.second()).names(),
                    onEach);
        }
        comparison.run(workingHosts(first), workingHosts(second), onEach);
        return comparison;
    }

    /** Whether a usual load had too many flows. */
    public boolean leftOutALoad() {
        return first.traffic().size() < 2 * (1 + setsAlone(hostSets).size());
    }

    private static List<HostSet> setsAlone(List<HostSet> sets) {
        return sets.stream()
                .limit(sets.size() == 1 ? 0 : MOST_SETS_ALONE)
                .filter(set -> set.first() != null && set.second() != null && set.size() > 1)
                .toList();
    }

    private static int usualRanks(Review review) {
        return review.asWritten().groups().stream()
                .map(group -> group.memory().processes())
                .filter(Objects::nonNull)
                .reduce(USUAL_RANKS, Math::min);
    }

    private static List<String> workingHosts(Review review) {
        return Rack.namesOf(review.survey().fabric().racks());
    }

    private void run(List<String> inFirst, List<String> inSecond, int ranks) {
        for (TrafficPattern pattern : List.of(TrafficPattern.PERMUTATION, TrafficPattern.ALL_TO_ALL)) {
            int draws = pattern == TrafficPattern.PERMUTATION ? DRAWS : 1;
            if (Math.min(inFirst.size(), inSecond.size()) > 1
                    && pattern.mostFlows(Math.max(inFirst.size(), inSecond.size()), ranks) <= MOST_USUAL_FLOWS) {
                Contest median = IntStream.rangeClosed(1, draws)
                        .mapToObj(seed -> new Contest(
                                run(first, new PatternJob(pattern, USUAL_SIZE, USUAL_REPEAT, ranks, seed, inFirst)),
                                run(second, new PatternJob(pattern, USUAL_SIZE, USUAL_REPEAT, ranks, seed, inSecond))))
                        .sorted(Comparator.comparingDouble(Contest::ratio))
                        .toList()
                        .get(draws / 2);
                first.traffic().add(median.first());
                second.traffic().add(median.second());
            }
        }
    }

    private static Traffic run(Design design, PatternJob job) {
        Scenario scenario = design.review().asWritten();
        return Traffic.of(scenario, job.flows(scenario), false, design.review().failed(), fraction -> {});
    }
}
