package org.btlsim.simulator.ucx;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.btlsim.simulator.release.UcxTrait;
import org.jspecify.annotations.Nullable;

/** One search for lanes of high bandwidth: {@code ucp_wireup_add_bw_lanes} of {@code ucp/wireup/select.c}. */
final class LanePass {
    /** The message for which bulk lanes are scored. */
    static final int TEST_MESSAGE = 262_144;

    private static final int MOST_ADAPTERS = 4;

    /** What the lanes are for. */
    enum Role {
        BULK,
        COPY
    }

    /** Why the search ended. */
    enum End {
        NO_PAIR_LEFT,
        LIMIT,
        FOUR_ADAPTERS
    }

    /** @param score the inverse of the time that UCX expects; only its order matters */
    record Pick(DevicePair pair, int path, double score) {}

    private final UcxRank rank;
    private final Role role;
    private final List<DevicePair> pairs;
    private final Map<String, Integer> nearUses = new HashMap<>();
    private final Map<String, Integer> farUses = new HashMap<>();
    private final Set<String> adapters = new HashSet<>();
    private final List<Pick> picks = new ArrayList<>();
    private @Nullable String spared;
    private End end = End.NO_PAIR_LEFT;

    LanePass(UcxRank rank, Role role, List<DevicePair> pairs) {
        this.rank = rank;
        this.role = role;
        this.pairs = pairs;
    }

    /** Counts a pair's path as taken before the search starts. */
    LanePass taking(DevicePair pair) {
        nearUses.merge(pair.near().function(), 1, Integer::sum);
        farUses.merge(pair.far().function(), 1, Integer::sum);
        adapters.add(pair.near().domain());
        return this;
    }

    /** Leaves a pair's first path alone, and gives its devices one more. */
    void spare(DevicePair pair) {
        spared = pair.near().function();
    }

    LanePass run(int limit) {
        List<DevicePair> open = new ArrayList<>(pairs);
        while (true) {
            open.removeIf(pair -> nearUsed(pair) >= pair.near().paths()
                    || farUsed(pair) >= pair.far().paths());
            DevicePair best = DevicePair.best(open, this::score, DevicePair::priority);
            if (best == null) {
                return this;
            }
            if (picks.size() >= limit || (rank.has(UcxTrait.AT_MOST_4_ADAPTERS) && adapters.size() >= MOST_ADAPTERS)) {
                end = picks.size() >= limit ? End.LIMIT : End.FOUR_ADAPTERS;
                return this;
            }
            int path = nearUsed(best) + (best.near().function().equals(spared) ? 1 : 0);
            picks.add(new Pick(best, path, score(best)));
            taking(best);
        }
    }

    private int nearUsed(DevicePair pair) {
        return nearUses.getOrDefault(pair.near().function(), 0);
    }

    private int farUsed(DevicePair pair) {
        return farUses.getOrDefault(pair.far().function(), 0);
    }

    private double score(DevicePair pair) {
        double near = pair.nearShare();
        double far = pair.farShare();
        if (rank.has(UcxTrait.USED_PATHS_LOWER_SCORE)) {
            near *= 1 - (double) nearUsed(pair) / pair.near().paths();
            far *= 1 - (double) farUsed(pair) / pair.far().paths();
        }
        boolean bothEnds = role == Role.BULK || rank.has(UcxTrait.FASTER_END_HELPS_COPY_LANE);
        double pace = Math.min(near, far) + (bothEnds ? (near + far) / 1000 : 0);
        double fragment = (double) pair.near().room(false);
        return role == Role.BULK
                ? 1 / (TEST_MESSAGE / pace + pair.latency() + pair.transport().overhead())
                : fragment / (fragment / pace + pair.smallMessageTime());
    }

    /** The pairs that it chose from. */
    List<DevicePair> pairs() {
        return pairs;
    }

    List<Pick> picks() {
        return picks;
    }

    End end() {
        return end;
    }

    /** The picks that are not too slow beside the fastest. */
    List<Pick> kept() {
        if (!rank.has(UcxTrait.DROPS_SLOW_LANES)) {
            return picks;
        }
        double fastest = 0;
        for (Pick pick : picks) {
            fastest = Math.max(fastest, pick.pair().slowerShare());
        }
        double slowest = fastest * (1 / rank.options().ratio());
        return picks.stream()
                .filter(pick -> pick.pair().slowerShare() >= slowest)
                .toList();
    }
}
