package org.btlsim.reports.fabric;

import java.util.List;
import java.util.OptionalDouble;
import org.btlsim.simulator.fabric.topology.HostClass;
import org.btlsim.simulator.fabric.topology.Roster;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.units.Bandwidth;
import org.btlsim.simulator.units.Link;
import org.jspecify.annotations.Nullable;

/** How the fabric's reports spell figures and hosts. */
final class FabricWording {
    static final String UNKNOWN = "unknown";

    private static final int LONGEST_TAG = 22;

    private FabricWording() {}

    static String rate(@Nullable Bandwidth rate) {
        return rate == null ? UNKNOWN : rate.toString();
    }

    static String link(@Nullable Link link) {
        return link == null ? UNKNOWN : link.toString();
    }

    static String ratio(OptionalDouble ratio) {
        return ratio.isPresent() ? Numbers.upTo(2, ratio.getAsDouble()) + ":1" : "-";
    }

    /** Short enough for a box or an axis. */
    static String tag(List<String> names) {
        String few = Roster.inRanges(names, 3);
        return few.length() <= LONGEST_TAG ? few : Roster.inRanges(names, 1);
    }

    static String tag(HostClass hosts) {
        return hosts.label() + ": " + tag(hosts.names());
    }

    static String between(HostClass sender, HostClass receiver) {
        return sender == receiver ? "within " + sender.label() : sender.label() + " to " + receiver.label();
    }

    /** A caption that admits to a shortened table. */
    static String firstOf(int shown, int all, String what) {
        return all <= shown ? "" : "The " + shown + " " + what + " of " + Numbers.grouped(all) + "; JSON has them all";
    }
}
