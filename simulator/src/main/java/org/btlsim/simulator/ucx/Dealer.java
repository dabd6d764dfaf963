package org.btlsim.simulator.ucx;

import java.util.ArrayList;
import java.util.List;

/** Deals a message out to lanes that take turns. Whole rounds are counted, so any length costs the same. */
final class Dealer {
    /** How many bytes a lane takes at its turn. */
    interface Turn {
        long take(int lane, long left);
    }

    private final List<UcxLane> lanes;
    private final long[] bytes;
    private final long[] fragments;
    private long left;

    Dealer(List<UcxLane> lanes, long length) {
        this.lanes = lanes;
        this.bytes = new long[lanes.size()];
        this.fragments = new long[lanes.size()];
        this.left = length;
    }

    long left() {
        return left;
    }

    /** Gives a lane one fragment of that many bytes, or of what is left. */
    Dealer give(int lane, long most) {
        long taken = Math.min(left, most);
        bytes[lane] += taken;
        fragments[lane]++;
        left -= taken;
        return this;
    }

    /**
     * Deals the rest, starting with a lane.
     *
     * @param tail a turn takes the same every time while it leaves more than this
     */
    List<UcxSend.Piece> deal(int first, long tail, Turn turn) {
        long[] usual = new long[lanes.size()];
        double round = 0;
        for (int lane = 0; lane < usual.length; lane++) {
            usual[lane] = Math.max(1, turn.take(lane, Long.MAX_VALUE));
            round += (double) usual[lane];
        }
        long rounds = Math.max(0, (long) ((double) (left - tail) / round * (1 - 1e-15)) - 1);
        for (int lane = 0; lane < usual.length; lane++) {
            bytes[lane] += rounds * usual[lane];
            fragments[lane] += rounds;
            left -= rounds * usual[lane];
        }
        for (int lane = first % usual.length; left > 0; lane = (lane + 1) % usual.length) {
            give(lane, Math.max(1, turn.take(lane, left)));
        }
        List<UcxSend.Piece> pieces = new ArrayList<>();
        for (int lane = 0; lane < bytes.length; lane++) {
            pieces.add(new UcxSend.Piece(lanes.get(lane), bytes[lane], fragments[lane]));
        }
        return pieces;
    }
}
