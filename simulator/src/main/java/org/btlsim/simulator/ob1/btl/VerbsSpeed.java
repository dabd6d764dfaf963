package org.btlsim.simulator.ob1.btl;

import java.util.Map;
import java.util.OptionalLong;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.StripingTrait;
import org.btlsim.simulator.units.Lane;
import org.btlsim.simulator.units.Link;

/** The bandwidth that openib works out from a port's speed and width codes ({@code common_verbs_port_bw.c}). */
final class VerbsSpeed {
    private VerbsSpeed() {}

    /** In Mb/s; empty if the release does not know a code, which makes the port unusable. */
    static OptionalLong detect(Release release, Link reported) {
        OptionalLong byCodes = byCodes(release, reported.named());
        if (reported.lane() == null && (byCodes.isEmpty() || reported.named().width() == 2)) {
            // Which codes a driver gives for such a plain rate is not known, so it is taken at its word.
            return OptionalLong.of(Math.round(reported.rate().toMbps()));
        }
        return byCodes;
    }

    private static OptionalLong byCodes(Release release, Link link) {
        Lane lane = link.lane();
        long perLane = lane == null ? 0 : laneMbps(release, lane);
        int lanes = link.width() != 2 ? link.width() : release.has(StripingTrait.VERBS_TAKES_2X_FOR_16X) ? 16 : 0;
        return perLane * lanes == 0 ? OptionalLong.empty() : OptionalLong.of(perLane * lanes);
    }

    private static long laneMbps(Release release, Lane lane) {
        boolean known = switch (lane) {
            case SDR, DDR, QDR -> true;
            case FDR10, FDR, EDR -> release.has(StripingTrait.VERBS_KNOWS_FDR_AND_EDR);
            case HDR -> release.has(StripingTrait.VERBS_KNOWS_HDR);
            case NDR, XDR -> false;
        };
        long exact = (long) lane.dataRate().toMbps();
        if (known && release.has(StripingTrait.VERBS_EARLY_LANE_RATES)) {
            return Map.of(Lane.FDR10, 9700L, Lane.FDR, 13_600L, Lane.EDR, 24_200L)
                    .getOrDefault(lane, exact);
        }
        return known ? exact : 0;
    }
}
