package org.btlsim.simulator.simulation;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.engine.RailRule;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.release.Pml;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.striping.Remark;
import org.btlsim.simulator.striping.Side;
import org.btlsim.simulator.timing.Wire;

/** Says what the result takes for granted, and what it cannot give. */
final class Assumptions implements RailRule {
    @Override
    public List<Finding> check(Facts facts) {
        Set<Finding> findings = new LinkedHashSet<>();
        Scenario scenario = facts.scenario();
        Release release = facts.connection().release();
        if (scenario.openmpi() == null) {
            String message = "No release is given, so this is for Open MPI " + release
                    + ", the newest that has every BTL named. Pick another with --openmpi.";
            findings.add(Finding.note(RuleId.RELEASE_ASSUMED, message));
        }
        release.caveat().ifPresent(caveat -> findings.add(Finding.note(RuleId.RELEASE_APPROXIMATED, caveat)));
        if (scenario.ucx() == null && facts.connection().pml().engine() == Pml.UCX) {
            String message = "No version of UCX is given, so this is for " + scenario.ucxVersion()
                    + ". Pick another with --ucx; ucx_info -v prints yours.";
            findings.add(Finding.note(RuleId.RELEASE_ASSUMED, message));
        }
        for (Side side : facts.connection().starts() ? facts.connection().sides() : List.<Side>of()) {
            for (Remark caveat : side.caveats()) {
                findings.add(Facts.blame(Finding.note(RuleId.PARTLY_MODELLED, caveat.text()), caveat.setting(), null));
            }
            for (Rail rail : side.host().rails()) {
                if (side.weight(rail) > 0 && Wire.rateOf(rail).isEmpty()) {
                    String message = "The rate of " + rail.name() + " is unknown, so whatever needs it is left out."
                            + (rail.kind().usesSockets() && rail.reported() == null
                                    ? " Its driver is taken to report none either."
                                    : "");
                    findings.add(Facts.blame(Finding.note(RuleId.LINK_UNKNOWN, message), null, rail));
                }
            }
        }
        return List.copyOf(findings);
    }
}
