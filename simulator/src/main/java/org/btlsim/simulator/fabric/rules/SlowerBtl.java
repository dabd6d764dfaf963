package org.btlsim.simulator.fabric.rules;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.btlsim.simulator.fabric.pairs.ClassPair;
import org.btlsim.simulator.fabric.pairs.Survey;
import org.btlsim.simulator.fabric.topology.HostClass;
import org.btlsim.simulator.fabric.topology.Rack;
import org.btlsim.simulator.fabric.topology.Roster;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.units.Bandwidth;

/** Pairs that fall back to a slower BTL than one of their hosts uses with others. */
final class SlowerBtl implements FabricRule {
    /** The class that has nothing better, and the BTLs that its peers come down to. */
    private record Cause(HostClass hosts, Set<String> btls) {}

    @Override
    public List<Finding> check(Survey survey) {
        Map<HostClass, ClassPair> best = new HashMap<>();
        survey.pairs()
                .forEach(pair -> best.merge(pair.sender(), pair, (old, next) -> rate(next) > rate(old) ? next : old));
        Map<Cause, List<ClassPair>> fallbacks = new LinkedHashMap<>();
        for (ClassPair pair : survey.pairs()) {
            ClassPair senders = requireNonNull(best.get(pair.sender()));
            ClassPair receivers = requireNonNull(best.get(pair.receiver()));
            boolean fallsBack = rate(pair) > 0
                    && rate(pair) < rate(senders)
                    && !senders.btls().containsAll(pair.btls());
            boolean receiverFallsFurther =
                    rate(receivers) > rate(senders) && !receivers.btls().containsAll(pair.btls());
            if (fallsBack && !receiverFallsFurther) {
                fallbacks
                        .computeIfAbsent(new Cause(pair.receiver(), pair.btls()), unused -> new ArrayList<>())
                        .add(pair);
            }
        }
        return FabricRule.capped(fallbacks.entrySet().stream()
                .map(entry -> finding(entry.getKey(), entry.getValue(), best))
                .toList());
    }

    private static Finding finding(Cause cause, List<ClassPair> pairs, Map<HostClass, ClassPair> best) {
        ClassPair worst = Collections.min(
                pairs, Comparator.comparingDouble(pair -> rate(pair) / rate(requireNonNull(best.get(pair.sender())))));
        ClassPair usual = requireNonNull(best.get(worst.sender()));
        List<String> senders = Rack.namesOf(
                pairs.stream().flatMap(pair -> pair.sender().racks().stream()).toList());
        return Finding.warning(
                        RuleId.SLOWER_BTL,
                        "Messages between " + Roster.inBrief(cause.hosts().names()) + " and " + Roster.inBrief(senders)
                                + " fall back to "
                                + String.join(" and ", cause.btls()) + ": " + worst.throughput() + ", where class "
                                + worst.sender().label()
                                + " reaches " + usual.throughput() + " with others over "
                                + String.join(" and ", usual.btls()) + ". Open MPI does so silently.")
                .at(cause.hosts().first().group().place())
                .withAdvice("keep these hosts out of jobs that exchange much data, or put them on the faster network");
    }

    /** 0 if it is unknown or there is none. */
    private static double rate(ClassPair pair) {
        Bandwidth throughput = pair.throughput();
        return throughput == null ? 0 : throughput.toMbps();
    }
}
