package org.btlsim.simulator.fabric.pairs;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.btlsim.simulator.fabric.topology.Rack;
import org.btlsim.simulator.fabric.topology.Roster;

/** A set of unordered pairs of hosts, kept as pairs of groups so that its size does not follow theirs. */
public final class PairSet {
    /** Every host of one side paired with every other host of the other. */
    public record Cut(List<String> hosts, List<String> peers) {
        /** With the word that relates them, such as "and". */
        public String describe(String between, int hostCount) {
            boolean everyone = peers.size() == hostCount;
            return Roster.inBrief(hosts) + " " + between + " "
                    + (everyone ? "any other host" : hosts.equals(peers) ? "one another" : Roster.inBrief(peers));
        }
    }

    private final List<ReachGroup> groups;
    private final BitSet[] partners;
    private long count;

    PairSet(List<ReachGroup> groups) {
        this.groups = groups;
        this.partners = Stream.generate(BitSet::new).limit(groups.size()).toArray(BitSet[]::new);
    }

    void add(ReachGroup one, ReachGroup other) {
        if (!partners[one.index()].get(other.index())) {
            partners[one.index()].set(other.index());
            partners[other.index()].set(one.index());
            count += one.pairsWith(other);
        }
    }

    public long count() {
        return count;
    }

    /** Cuts that together cover the set, smallest side first; at most that many. */
    public List<Cut> cuts(int most) {
        Map<BitSet, BitSet> sidesByPartners = new LinkedHashMap<>();
        for (ReachGroup group : groups) {
            BitSet key = (BitSet) partners[group.index()].clone();
            // A lone host has no pair with itself, which must not hide that it is cut off from all.
            if (group.size() == 1 && key.cardinality() == groups.size() - 1) {
                key.set(group.index());
            }
            sidesByPartners.computeIfAbsent(key, unused -> new BitSet()).set(group.index());
        }
        List<Map.Entry<BitSet, BitSet>> sides = new ArrayList<>(sidesByPartners.entrySet());
        sides.sort(Comparator.comparingInt(
                side -> side.getKey().cardinality() == groups.size() ? 0 : size(side.getValue())));
        BitSet told = new BitSet();
        List<Cut> cuts = new ArrayList<>();
        for (Map.Entry<BitSet, BitSet> side : sides) {
            BitSet peers = (BitSet) side.getKey().clone();
            if (peers.cardinality() < groups.size()) {
                peers.andNot(told);
            }
            if (!peers.isEmpty() && cuts.size() < most) {
                cuts.add(new Cut(names(side.getValue()), names(peers)));
            }
            told.or(side.getValue());
        }
        return cuts;
    }

    private int size(BitSet side) {
        return side.stream().map(group -> groups.get(group).size()).sum();
    }

    private List<String> names(BitSet side) {
        return Rack.namesOf(side.stream()
                .mapToObj(groups::get)
                .flatMap(group -> group.racks().stream())
                .toList());
    }
}
