package org.btlsim.simulator.ucx;

/**
 * One connection of a rank to its peer.
 *
 * @param number from 0, in the order in which lanes are made
 * @param path which of the near device's paths; negative while the first lane has none
 * @param bulkScore 0 unless it is a bulk lane, which puts and gets
 * @param copyScore 0 unless it is a copy lane, which shares fragments with the first lane
 */
public record UcxLane(int number, DevicePair pair, int path, double bulkScore, double copyScore) {
    public UcxDevice near() {
        return pair.near();
    }

    public UcxDevice far() {
        return pair.far();
    }

    public boolean isBulk() {
        return bulkScore > 0;
    }

    public boolean isCopy() {
        return copyScore > 0;
    }

    UcxLane with(LanePass.Role role, LanePass.Pick pick) {
        return role == LanePass.Role.BULK
                ? new UcxLane(number, pair, pick.path(), pick.score(), copyScore)
                : new UcxLane(number, pair, pick.path(), bulkScore, pick.score());
    }
}
