package org.btlsim.simulator.fabric.topology;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Static routes by destination. A stripe takes the fewest hops. Let d be the number of the destination port: at a switch
 * with n equal next cables, ordered by far end, it takes the digit d mod n and carries on with d div n. Coming down over
 * k parallel cables, it takes the digit that it took going up at that level, mod k. On two-tier trees this loads the
 * cables as OpenSM's tables do.
 */
public final class Router {
    /** The most entries that the tables of hops hold together: 64 MB. */
    private static final int MOST_CACHED = 1 << 24;

    private final Switches switches;
    private final int[] @Nullable [] hopsTo;
    private int cached;
    private Cable[] choices = {};
    private int lastFrom = -1;
    private int lastTo;
    private int lastPort;
    private Cable @Nullable [] lastRoute;

    public Router(Switches switches) {
        this.switches = switches;
        this.hopsTo = new int[switches.size()][];
    }

    /** The cables from one switch to the one that the destination port is on; null if there is no path. */
    public Cable @Nullable [] route(int from, int to, int destinationPort) {
        // The hosts of one switch often send to the same port in a row.
        if (from != lastFrom || to != lastTo || destinationPort != lastPort) {
            lastFrom = from;
            lastTo = to;
            lastPort = destinationPort;
            lastRoute = find(from, to, destinationPort);
        }
        return lastRoute;
    }

    private Cable @Nullable [] find(int from, int to, int destinationPort) {
        int[] hops = hopsTo(to);
        if (hops[from] == Switches.UNREACHED) {
            return null;
        }
        Cable[] route = new Cable[hops[from]];
        int at = from;
        int rest = destinationPort;
        int[] digits = new int[route.length];
        for (int hop = 0; hop < route.length; hop++) {
            int count = collectChoices(at, to, hops);
            int wayUp = route.length - 1 - hop;
            if (wayUp < hop && choices[0].farFrom(at) == choices[count - 1].farFrom(at)) {
                digits[hop] = digits[wayUp] % count;
            } else {
                digits[hop] = rest % count;
                rest /= count;
            }
            route[hop] = choices[digits[hop]];
            at = route[hop].farFrom(at);
        }
        return route;
    }

    private int collectChoices(int at, int to, int[] hops) {
        Cable[] cables = switches.cableArray(at);
        if (choices.length < cables.length) {
            choices = new Cable[cables.length];
        }
        int count = 0;
        int nearer = hops[at] - 1;
        if (nearer == 0) {
            for (int i = firstTo(to, at, cables); i < cables.length && cables[i].farFrom(at) == to; i++) {
                choices[count++] = cables[i];
            }
            return count;
        }
        for (Cable cable : cables) {
            if (hops[cable.farFrom(at)] == nearer) {
                choices[count++] = cable;
            }
        }
        return count;
    }

    /** A binary search, since a spine has a cable to every leaf. */
    private static int firstTo(int to, int at, Cable[] cables) {
        int low = 0;
        for (int high = cables.length; low < high; ) {
            int middle = (low + high) >>> 1;
            if (cables[middle].farFrom(at) < to) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private int[] hopsTo(int to) {
        int[] hops = hopsTo[to];
        if (hops == null) {
            if (cached > MOST_CACHED) {
                Arrays.fill(hopsTo, null);
                cached = 0;
            }
            hops = switches.hopsFrom(to);
            hopsTo[to] = hops;
            cached += hops.length;
        }
        return hops;
    }
}
