package org.btlsim.simulator.fabric.traffic;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.btlsim.simulator.fabric.topology.HostIndex;
import org.btlsim.simulator.fabric.topology.Roster;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.units.Size;

/**
 * A job that runs a pattern. Each host is filled with ranks before the next, and what ranks of one host send to each other
 * is left out, since it loads no link.
 *
 * @param repeat the messages from each rank to each of its peers
 * @param ranks on each host
 * @param seed picks the permutation
 * @param hosts the job's, in order; empty for all of the scenario's
 */
public record PatternJob(TrafficPattern pattern, Size size, long repeat, int ranks, long seed, List<String> hosts) {
    public Flows flows(Scenario scenario) {
        Flows.Builder flows = Flows.among(scenario);
        int[] numbers = numbersOf(flows.hosts());
        requireWithinLimits(scenario, numbers.length);
        // The like streams between two hosts are one flow.
        switch (pattern) {
            case ALL_TO_ALL -> {
                for (int from : numbers) {
                    for (int to : numbers) {
                        add(flows, from, to, (long) ranks * ranks);
                    }
                }
            }
            case PERMUTATION -> {
                int[] next = successors(numbers.length * ranks);
                for (int rank = 0; rank < next.length; rank++) {
                    add(flows, numbers[rank / ranks], numbers[next[rank] / ranks], 1);
                }
            }
            case RING -> {
                for (int place = 0; place < numbers.length; place++) {
                    add(flows, numbers[place], numbers[(place + 1) % numbers.length], 1);
                }
            }
            case INCAST -> IntStream.of(numbers).forEach(from -> add(flows, from, numbers[0], ranks));
        }
        String among = numbers.length == scenario.hostCount()
                ? "all " + Numbers.count(numbers.length, "host")
                : Roster.inRanges(hosts, 2);
        String detail = Numbers.count(ranks, "rank") + " a host and "
                + (repeat == 1 ? "messages of " : "streams of " + Numbers.grouped(repeat) + " × ")
                + size.toRoundedString();
        boolean isRandom = pattern == TrafficPattern.PERMUTATION;
        return flows.build(new Flows.Origin(pattern.label(), among, detail, isRandom ? seed : null));
    }

    private int[] numbersOf(HostIndex index) {
        return hosts.isEmpty()
                ? IntStream.range(0, index.size()).toArray()
                : Place.of("--hosts")
                        .read(() -> hosts.stream()
                                .mapToInt(index::numberOf)
                                .distinct()
                                .toArray());
    }

    private void requireWithinLimits(Scenario scenario, int hostCount) {
        if (hostCount < 2) {
            throw new BadInputException(
                    hosts.isEmpty() ? scenario.place() : Place.of("--hosts"),
                    "a pattern needs two hosts, and there is one",
                    "add a host");
        }
        boolean allToAll = pattern == TrafficPattern.ALL_TO_ALL;
        long count = pattern.mostFlows(hostCount, ranks);
        if (count > Flows.LIMIT) {
            throw new BadInputException(
                    scenario.place(),
                    pattern.label() + " on " + Numbers.count(hostCount, "host") + " is " + Numbers.count(count, "flow")
                            + ", past the limit of " + Numbers.grouped(Flows.LIMIT),
                    allToAll
                            ? "take the permutation pattern, which is one step of an all-to-all, or at most 1,024 hosts with --hosts"
                            : "take fewer ranks, or fewer hosts with --hosts");
        }
    }

    /** For each rank, the next in one random cycle. */
    private int[] successors(int allRanks) {
        List<Integer> order =
                new ArrayList<>(IntStream.range(0, allRanks).boxed().toList());
        Collections.shuffle(order, new Random(seed));
        int[] next = new int[allRanks];
        for (int i = 0; i < allRanks; i++) {
            next[order.get(i)] = order.get((i + 1) % allRanks);
        }
        return next;
    }

    private void add(Flows.Builder flows, int from, int to, long rankPairs) {
        if (from != to) {
            flows.add(from, to, size, repeat, rankPairs);
        }
    }
}
