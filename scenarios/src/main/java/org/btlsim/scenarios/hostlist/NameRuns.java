package org.btlsim.scenarios.hostlist;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;

/** A sequence of runs, each of which is a list of names: the ranges in a bracket, or the items of a host list. */
final class NameRuns {
    private final List<IntFunction<String>> runs = new ArrayList<>();
    private int[] starts = new int[1];
    private int size;

    /** Adds a run, unless that would pass the limit. */
    boolean add(long count, IntFunction<String> run) {
        if (count > HostList.LIMIT - size) {
            return false;
        }
        if (runs.size() == starts.length) {
            starts = Arrays.copyOf(starts, 2 * starts.length);
        }
        starts[runs.size()] = size;
        runs.add(run);
        size += (int) count;
        return true;
    }

    int size() {
        return size;
    }

    String get(int index) {
        int found = Arrays.binarySearch(starts, 0, runs.size(), Objects.checkIndex(index, size));
        int run = found >= 0 ? found : -found - 2;
        return runs.get(run).apply(index - starts[run]);
    }
}
