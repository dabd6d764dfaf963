package org.btlsim.simulator.simulation;

import java.util.List;
import java.util.Optional;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.engine.RailRule;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.striping.LongRun;
import org.btlsim.simulator.text.Listing;
import org.btlsim.simulator.timing.Capacity;
import org.btlsim.simulator.timing.Wire;
import org.btlsim.simulator.units.Bandwidth;

/** Says where a time rests on kernel TCP filling a link that it seldom fills. */
public final class KernelTcp implements RailRule {
    /** One socket is served by one core at each end, which commonly runs out somewhere above this rate. */
    public static final Bandwidth FASTEST_FILLED = Bandwidth.ofMbps(25_000);

    @Override
    public List<Finding> check(Facts facts) {
        List<Wire> wires = assumedFull(facts);
        if (wires.isEmpty()) {
            return List.of();
        }
        return List.of(finding(names(wires), wires.get(0).near()));
    }

    /** The rails are named in words, and the first of them is pointed at. */
    public static Finding finding(String rails, Rail first) {
        String message = "The times assume that kernel TCP fills " + rails + ". One socket seldom gets far past "
                + FASTEST_FILLED + ", since a core at each end does all its work, so expect less.";
        return Facts.blame(Finding.note(RuleId.TCP_AT_LINE_RATE, message), null, first)
                .withAdvice("run osu_bw over the rail alone, and name its output as the rail's measured");
    }

    /** A sentence for the verdict; empty if no time rests on it. */
    static Optional<String> caution(Facts facts) {
        return Optional.of(assumedFull(facts))
                .filter(wires -> !wires.isEmpty())
                .map(wires -> "That assumes that kernel TCP fills " + names(wires) + ", which it seldom does above "
                        + FASTEST_FILLED + ".");
    }

    private static List<Wire> assumedFull(Facts facts) {
        Capacity capacity = facts.trial().timing().capacity().orElse(null);
        LongRun large = facts.large().orElse(null);
        if (capacity == null || large == null) {
            return List.of();
        }
        return capacity.wires().stream()
                .filter(wire -> wire.near().kind().usesSockets() && !wire.isMeasured())
                .filter(wire -> wire.lineRate().compareTo(FASTEST_FILLED) > 0
                        && large.share(wire.near().name()) > 0)
                .toList();
    }

    private static String names(List<Wire> wires) {
        return Listing.and(
                wires.stream().map(wire -> wire.near().name()).distinct().toList());
    }
}
