package org.btlsim.simulator.simulation;

import java.util.List;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.engine.RailRule;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.striping.PmlChoice;

/** Says when another PML than ob1 carries the job, or may. */
final class BtlsBypassed implements RailRule {
    @Override
    public List<Finding> check(Facts facts) {
        PmlChoice pml = facts.connection().pml();
        if (pml.outcome() == PmlChoice.Outcome.CERTAIN) {
            return List.of();
        }
        Setting setting =
                facts.connection().sender().configuration().winner("pml").orElse(null);
        Finding finding = switch (pml.outcome()) {
            case RIVAL ->
                Finding.warning(
                        RuleId.BTLS_BYPASSED,
                        "pml leaves the job to " + pml.rival() + ", which does not use the BTLs' weights."
                                + (pml.rival().contains("ucx") ? " UCX takes its rails from UCX_NET_DEVICES." : ""));
            case PROBABLY_RIVAL ->
                Finding.note(
                        RuleId.BTLS_MAY_BE_BYPASSED,
                        pml.rival() + " outranks ob1 here if it is built, and does not use the BTLs' weights.");
            default ->
                Finding.note(
                        RuleId.BTLS_MAY_BE_BYPASSED,
                        "pml is not fixed, so this holds only if ob1 is chosen, as it probably is here.");
        };
        return List.of(Facts.blame(finding, setting, null).withFix(Fix.Settings.of("pml", "ob1")));
    }
}
