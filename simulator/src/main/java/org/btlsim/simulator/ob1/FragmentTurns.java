package org.btlsim.simulator.ob1;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Send fragments go to the rails in turn, and only a few may be unfinished at once. When a slow rail's buffer is full
 * it holds all of those, and a fast rail gets one fragment for each that the slow one passes. This works out that
 * lockstep as a flow, so its cost does not grow with the message.
 */
final class FragmentTurns {
    /**
     * One rail's part, in turns of one fragment.
     *
     * @param turns that it takes part in
     * @param seconds that the wire needs for one fragment
     * @param backlog fragments that it can have accepted but not yet passed
     */
    record Quota(String rail, double turns, double seconds, double backlog) {}

    /** When a rail is done, and the rail that it had to wait for, if any. */
    record Finish(double seconds, @Nullable String waitedFor) {}

    /** A turn at which some rail's part runs out, and when the dealing gets there. */
    private record Mark(double turn, Finish reached) {}

    private final List<Mark> marks = new ArrayList<>(List.of(new Mark(0, new Finish(0, null))));

    FragmentTurns(List<Quota> quotas) {
        List<Quota> shortestFirst = new ArrayList<>(quotas);
        shortestFirst.sort(Comparator.comparingDouble(Quota::turns));
        for (int i = 0; i < shortestFirst.size(); i++) {
            double turn = shortestFirst.get(i).turns();
            Mark last = marks.get(marks.size() - 1);
            if (turn == last.turn()) {
                continue;
            }
            Finish reached = last.reached();
            for (Quota dealtTo : shortestFirst.subList(i, shortestFirst.size())) {
                double accepted = passed(dealtTo, turn - dealtTo.backlog()).seconds();
                if (accepted > reached.seconds()) {
                    reached = new Finish(accepted, dealtTo.rail());
                }
            }
            marks.add(new Mark(turn, reached));
        }
    }

    Finish finish(Quota quota) {
        return passed(quota, quota.turns());
    }

    /** A rail cannot start on a fragment before it has been dealt. */
    private Finish passed(Quota quota, double turn) {
        Finish latest = new Finish(0, null);
        for (Mark mark : marks) {
            double seconds = mark.reached().seconds() + (turn - mark.turn()) * quota.seconds();
            // Rounding must not turn a rail's own pace into waiting.
            if (mark.turn() <= turn && seconds > latest.seconds() * (1 + 1e-9)) {
                latest = new Finish(seconds, mark.reached().waitedFor());
            }
        }
        return latest;
    }
}
