package org.btlsim.simulator.simulation;

import java.util.ArrayList;
import java.util.List;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.engine.RailRule;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.tuning.Trial;
import org.btlsim.simulator.units.Bandwidth;

/** Says what many ranks get of a bond, of which the two that are simulated use one member. */
final class BondedPort implements RailRule {
    @Override
    public List<Finding> check(Facts facts) {
        Trial trial = facts.trial();
        List<Finding> findings = new ArrayList<>();
        for (Rail rail : facts.connection().sender().rails()) {
            boolean isTimedBond = rail.members() > 1
                    && trial.throughput().isPresent()
                    && trial.railsInUse().contains(rail.name());
            if (isTimedBond && facts.connection().membersUsed(rail) == 1) {
                String message = rail.name() + " bonds " + rail.members()
                        + " links, and a connection uses one of them. Two ranks reach " + Bandwidth.ofMbps(trial.mbps())
                        + "; many together can reach " + Bandwidth.ofMbps(trial.allRanksMbps())
                        + ", so settings are weighed for both.";
                findings.add(Facts.blame(Finding.note(RuleId.BONDED_PORT, message), null, rail));
            }
        }
        return findings;
    }
}
