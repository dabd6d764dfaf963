package org.btlsim.simulator.fabric.traffic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.btlsim.simulator.fabric.topology.HostClass;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.simulation.Engines;
import org.btlsim.simulator.timing.Framing;
import org.btlsim.simulator.timing.HostLimit;

/** What limits the rails in the hosts of one class. */
final class RailLimits {
    private final List<HostLimit> all;
    private final int[][] ofRail;

    private final List<Rail> rails;

    private RailLimits(List<HostLimit> all, List<Rail> rails) {
        this.rails = rails;
        this.all = all;
        this.ofRail = new int[rails.size()][0];
        for (int limit = 0; limit < all.size(); limit++) {
            for (int rail : all.get(limit).rails()) {
                ofRail[rail] = Arrays.copyOf(ofRail[rail], ofRail[rail].length + 1);
                ofRail[rail][ofRail[rail].length - 1] = limit;
            }
        }
    }

    static RailLimits ideal(HostClass hosts) {
        return new RailLimits(HostLimit.of(hosts.rails()), hosts.rails());
    }

    /** For stripes that are counted with their headers. A benchmark stands in for its rail's link. */
    static RailLimits real(HostClass hosts, Scenario scenario) {
        List<Rail> rails = hosts.rails();
        List<HostLimit> limits = new ArrayList<>();
        for (HostLimit limit : HostLimit.asMeasured(rails)) {
            Rail rail = rails.get(limit.rails().get(0));
            // Headers do not cross a bus, so it passes more of such bytes than its rate.
            boolean sparesHeaders = limit.kind() == HostLimit.Kind.BUS && rail.measured() == null;
            if (sparesHeaders) {
                Framing framing = Engines.framing(scenario, hosts.first(), rail);
                limits.add(limit.times(1 / framing.efficiency()));
            } else {
                limits.add(limit);
            }
        }
        return new RailLimits(limits, rails);
    }

    int size() {
        return all.size();
    }

    HostLimit get(int limit) {
        return all.get(limit);
    }

    /** The indices of those that a rail crosses. */
    int[] ofRail(int rail) {
        return ofRail[rail];
    }

    /** In bytes per second, what one connection gets of a rail that is a bond; infinite for any other rail. */
    double memberRate(int rail) {
        int members = rails.get(rail).members();
        return members == 1
                ? Double.POSITIVE_INFINITY
                : all.get(ofRail[rail][0]).bytesPerSecond() / members;
    }

    /** How long the most loaded of them needs for these bytes on each rail. */
    double seconds(double[] bytesByRail) {
        double longest = 0;
        for (HostLimit limit : all) {
            longest = Math.max(longest, limit.seconds(bytesByRail));
        }
        return longest;
    }
}
