package org.btlsim.simulator.simulation;

import java.util.List;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.engine.RailRule;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.tuning.Trial;

/** Finds MPI traffic on a rail that the scenario keeps for management or storage. */
public final class ReservedRailInUse implements RailRule {
    @Override
    public List<Finding> check(Facts facts) {
        List<Rail> used = facts.trial().reservedRailsInUse();
        if (used.isEmpty()) {
            return List.of();
        }
        Trial without = facts.trial().withoutReservedRails(facts.moves());
        return used.stream()
                .map(rail -> without.reservedRailsInUse().isEmpty()
                        ? finding(rail, load(facts, rail)).withFix(without.asFix())
                        : finding(rail, load(facts, rail))
                                .withAdvice("give the hosts another rail in common, or take the role off this one"))
                .toList();
    }

    private static String load(Facts facts, Rail rail) {
        double share = facts.large().map(run -> run.share(rail.name())).orElse(0.0);
        return share > 0 ? Numbers.percent(share) + " of large messages' bytes" : "messages";
    }

    /** The load is what Open MPI sends over the rail, in words. */
    public static Finding finding(Rail rail, String load) {
        String message =
                rail.name() + " is kept for " + rail.role().label() + ", but Open MPI sends " + load + " over it.";
        return Facts.blame(Finding.warning(RuleId.RESERVED_RAIL_IN_USE, message), null, rail);
    }
}
