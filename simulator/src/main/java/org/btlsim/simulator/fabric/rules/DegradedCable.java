package org.btlsim.simulator.fabric.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.btlsim.simulator.fabric.pairs.Survey;
import org.btlsim.simulator.fabric.structure.SlowCables;
import org.btlsim.simulator.fabric.structure.Structure;
import org.btlsim.simulator.fabric.topology.Rack;
import org.btlsim.simulator.fabric.topology.Roster;
import org.btlsim.simulator.fabric.topology.Switches;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.text.Groups;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.units.Link;

/** Cables that run slower than those beside them. */
final class DegradedCable implements FabricRule {
    private static final String FIX = "reseat or replace the cable, and check the width and speed of both ports";

    /** More slow ports on a switch than both of these look like older adapters rather than faults. */
    private static final int FEW = 2;

    private static final double SMALL_SHARE = 0.1;

    private record Symptom(String rail, Link link, Link usual, boolean likelyFault) {}

    @Override
    public List<Finding> check(Survey survey) {
        Structure structure = survey.asWritten();
        List<Finding> findings = new ArrayList<>();
        SlowCables.betweenSwitches(structure).stream()
                .collect(Groups.by(slow -> List.of(slow.link(), slow.usual())))
                .values()
                .forEach(alike -> findings.add(betweenSwitches(alike, structure.switches())));
        SlowCables.toHosts(structure).stream()
                .collect(Groups.by(
                        slow -> new Symptom(slow.port().rail().name(), slow.link(), slow.usual(), isLikelyFault(slow))))
                .values()
                .forEach(alike -> findings.add(toHosts(alike, structure.switches())));
        findings.sort(Comparator.comparing(Finding::severity));
        return FabricRule.capped(findings);
    }

    private static Finding betweenSwitches(List<SlowCables.BetweenSwitches> alike, Switches switches) {
        SlowCables.BetweenSwitches first = alike.get(0);
        List<String> ends = alike.stream()
                .map(slow -> switches.name(slow.cable()))
                .distinct()
                .toList();
        String cables = alike.size() == 1
                ? "A cable between " + switches.name(first.cable().a()) + " and "
                        + switches.name(first.cable().b()) + " runs"
                : "Each of " + Numbers.count(alike.size(), "cable") + " between switches (" + Roster.inDetail(ends)
                        + ") runs";
        return Finding.warning(
                        RuleId.DEGRADED_CABLE,
                        cables + rates(first.link(), first.usual())
                                + " Routes take no account of rate, so a full share of the traffic goes this way.")
                .at(first.cable().place())
                .withAdvice(FIX);
    }

    private static boolean isLikelyFault(SlowCables.ToHosts slow) {
        boolean lostLanes = slow.link().width() == 1 && slow.usual().width() > 1;
        return lostLanes || slow.slowOnSwitch() <= Math.max(FEW, SMALL_SHARE * slow.allOnSwitch());
    }

    private static Finding toHosts(List<SlowCables.ToHosts> alike, Switches switches) {
        SlowCables.ToHosts first = alike.get(0);
        Rail rail = first.port().rail();
        List<String> hosts =
                Rack.namesOf(alike.stream().map(slow -> slow.port().rack()).toList());
        List<String> ends = alike.stream()
                .map(slow -> slow.port().switchNumber())
                .filter(number -> number != switches.unnamed())
                .distinct()
                .map(switches::name)
                .toList();
        String message = rail.name() + " of " + (isLikelyFault(first) ? Roster.inDetail(hosts) : Roster.inBrief(hosts))
                + (ends.isEmpty() ? "" : ", on " + Roster.inBrief(ends) + ",") + " runs"
                + rates(first.link(), first.usual());
        Finding finding = isLikelyFault(first)
                ? Finding.warning(RuleId.DEGRADED_CABLE, message).withAdvice(FIX)
                : Finding.note(RuleId.DEGRADED_CABLE, message + " So many do that they may be older adapters.");
        return finding.withRail(rail.name()).at(rail.place());
    }

    private static String rates(Link link, Link usual) {
        return " at " + link + ", " + Numbers.wholePercent(link.rate().over(usual.rate())) + " of the " + usual
                + " beside it.";
    }
}
