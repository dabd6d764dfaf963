package org.btlsim.scenarios.hostlist;

import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.IntFunction;

/** A sequence of runs, each of which is a list of names: the ranges in a bracket, or the items of a host list. */
final class NameRuns {
    private final NavigableMap<Integer, IntFunction<String>> runsByStart = new TreeMap<>();
    private int size;

    /** Adds a run, unless that would pass the limit. */
    boolean add(long count, IntFunction<String> run) {
        if (count > HostList.LIMIT - size) {
            return false;
        }
        runsByStart.put(size, run);
        size += (int) count;
        return true;
    }

    int size() {
        return size;
    }

    String get(int index) {
        Map.Entry<Integer, IntFunction<String>> run = runsByStart.floorEntry(Objects.checkIndex(index, size));
        return run.getValue().apply(index - run.getKey());
    }
}
