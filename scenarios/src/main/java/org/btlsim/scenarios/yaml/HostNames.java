package org.btlsim.scenarios.yaml;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.scenario.HostGroup;
import org.btlsim.simulator.text.Spelling;

/** Checks that no two hosts share a name. It sorts hashes, since a set of a million names would fill the heap. */
record HostNames(List<HostGroup> groups) {
    private static final long FNV_PRIME = 0x100000001b3L;

    void requireDistinct(Set<String> switches) {
        int count = groups.stream().mapToInt(group -> group.names().size()).sum();
        long[] hashes = new long[count];
        int next = 0;
        for (HostGroup group : groups) {
            for (String name : group.names()) {
                if (switches.contains(name)) {
                    throw new BadInputException(
                            group.place(), Spelling.quote(name) + " names both a host and a switch", "rename one");
                }
                hashes[next++] = hash(name);
            }
        }
        Arrays.sort(hashes);
        for (int i = 1; i < count; i++) {
            if (hashes[i] == hashes[i - 1]) {
                requireDistinctAmong(hashes[i]);
            }
        }
    }

    private void requireDistinctAmong(long hash) {
        Map<String, Place> seen = new HashMap<>();
        for (HostGroup group : groups) {
            for (String name : group.names()) {
                Place earlier = hash(name) == hash ? seen.putIfAbsent(name, group.place()) : null;
                if (earlier != null) {
                    throw new BadInputException(
                            group.place(),
                            "the host " + Spelling.quote(name) + " is repeated from line " + earlier.line(),
                            "list each host once");
                }
            }
        }
    }

    private static long hash(String name) {
        long hash = FNV_PRIME;
        for (int i = 0; i < name.length(); i++) {
            hash = (hash ^ name.charAt(i)) * FNV_PRIME;
        }
        return hash;
    }
}
