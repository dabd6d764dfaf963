package org.btlsim.simulator.fabric.review;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.btlsim.simulator.fabric.topology.Rack;
import org.btlsim.simulator.fabric.topology.Roster;

/** A set of unordered pairs of hosts, kept as pairs of sites so that its size does not follow theirs. */
final class PairSet {
    /** Every host of one side paired with every other host of the other. */
    record Cut(List<String> hosts, List<String> peers) {
        /** With the word that relates them, such as "and". */
        String describe(String between, int hostCount) {
            boolean everyone = peers.size() == hostCount;
            return Roster.inBrief(hosts) + " " + between + " "
                    + (everyone ? "any other host" : hosts.equals(peers) ? "one another" : Roster.inBrief(peers));
        }
    }

    private final List<Site> sites;
    private final BitSet[] partners;
    private long count;

    PairSet(List<Site> sites) {
        this.sites = sites;
        this.partners = Stream.generate(BitSet::new).limit(sites.size()).toArray(BitSet[]::new);
    }

    void add(Site one, Site other) {
        if (!partners[one.index()].get(other.index())) {
            partners[one.index()].set(other.index());
            partners[other.index()].set(one.index());
            count += one.pairsWith(other);
        }
    }

    long count() {
        return count;
    }

    /** Cuts that together cover the set, smallest side first; at most that many. */
    List<Cut> cuts(int most) {
        Map<BitSet, BitSet> sidesByPartners = new LinkedHashMap<>();
        for (Site site : sites) {
            BitSet key = (BitSet) partners[site.index()].clone();
            // A lone host has no pair with itself, which must not hide that it is cut off from all.
            if (site.size() == 1 && key.cardinality() == sites.size() - 1) {
                key.set(site.index());
            }
            sidesByPartners.computeIfAbsent(key, unused -> new BitSet()).set(site.index());
        }
        List<Map.Entry<BitSet, BitSet>> sides = new ArrayList<>(sidesByPartners.entrySet());
        sides.sort(Comparator.comparingInt(
                side -> side.getKey().cardinality() == sites.size() ? 0 : size(side.getValue())));
        BitSet told = new BitSet();
        List<Cut> cuts = new ArrayList<>();
        for (Map.Entry<BitSet, BitSet> side : sides) {
            BitSet peers = (BitSet) side.getKey().clone();
            if (peers.cardinality() < sites.size()) {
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
        return side.stream().map(site -> sites.get(site).size()).sum();
    }

    private List<String> names(BitSet side) {
        return Rack.namesOf(side.stream()
                .mapToObj(sites::get)
                .flatMap(site -> site.racks().stream())
                .toList());
    }
}
