package org.btlsim.simulator.fabric.traffic;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.text.Spelling;
import org.btlsim.simulator.units.Size;

/** Who sends to whom, among all hosts of a scenario. */
public enum TrafficPattern {
    /** Every host to every other. */
    ALL_TO_ALL,
    /** Each host to one other and from one other, in one cycle drawn from the seed. */
    PERMUTATION,
    /** Each host to the next in the scenario's order, and the last to the first. */
    RING,
    /** Every other host to the first. */
    INCAST;

    public static TrafficPattern named(String name) {
        for (TrafficPattern pattern : values()) {
            if (pattern.label().equalsIgnoreCase(name)) {
                return pattern;
            }
        }
        throw new BadInputException(
                "there is no pattern " + Spelling.quote(name),
                Spelling.didYouMean(
                        name, Stream.of(values()).map(TrafficPattern::label).toList()));
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** One message of that size for each pair of the pattern. */
    public Flows flows(Scenario scenario, Size size, long seed) {
        int hosts = scenario.hostCount();
        requireWithinLimits(scenario, hosts);
        Flows.Builder flows = Flows.among(scenario);
        int[] next = successors(hosts, seed);
        for (int from = 0; from < hosts; from++) {
            int first = this == ALL_TO_ALL || this == INCAST ? 0 : next[from];
            int last = this == ALL_TO_ALL ? hosts - 1 : first;
            for (int to = first; to <= last; to++) {
                if (to != from) {
                    flows.add(from, to, size);
                }
            }
        }
        return flows.build();
    }

    private void requireWithinLimits(Scenario scenario, int hosts) {
        if (hosts < 2) {
            throw new BadInputException(scenario.place(), "a pattern needs two hosts, and there is one", "add a host");
        }
        long count = this == ALL_TO_ALL ? (long) hosts * (hosts - 1) : hosts;
        if (count > Flows.LIMIT) {
            throw new BadInputException(
                    scenario.place(),
                    label() + " on " + Numbers.count(hosts, "host") + " is " + Numbers.count(count, "flow")
                            + ", past the limit of " + Numbers.grouped(Flows.LIMIT),
                    "take the permutation pattern, which is one step of an all-to-all, or at most 1,024 hosts");
        }
    }

    private int[] successors(int hosts, long seed) {
        List<Integer> order = new ArrayList<>(IntStream.range(0, hosts).boxed().toList());
        if (this == PERMUTATION) {
            Collections.shuffle(order, new Random(seed));
        }
        int[] next = new int[hosts];
        for (int i = 0; i < hosts; i++) {
            next[order.get(i)] = order.get((i + 1) % hosts);
        }
        return next;
    }
}
