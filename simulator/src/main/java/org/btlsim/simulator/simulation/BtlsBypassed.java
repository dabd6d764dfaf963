package org.btlsim.simulator.simulation;

import java.util.List;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.engine.RailRule;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.release.Pml;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.striping.PmlChoice;
import org.btlsim.simulator.striping.Side;

/** Says when another PML than the one simulated carries the job, or may. */
final class BtlsBypassed implements RailRule {
    @Override
    public List<Finding> check(Facts facts) {
        PmlChoice pml = facts.connection().pml();
        if (pml.outcome() == PmlChoice.Outcome.CERTAIN || pml.obstacle() != null) {
            return List.of();
        }
        Side sender = facts.connection().sender();
        Setting setting = sender.configuration().winner("pml").orElse(null);
        String engine = pml.engine().component();
        Finding finding = switch (pml.outcome()) {
            case RIVAL -> Finding.note(RuleId.BTLS_BYPASSED, notModelled(pml) + " It does not use the BTLs' weights.");
            case PROBABLY_RIVAL ->
                Finding.note(
                                RuleId.BTLS_MAY_BE_BYPASSED,
                                pml.rival() + " outranks " + engine + " here if it is built, and does not use "
                                        + (pml.engine() == Pml.OB1 ? "the BTLs' weights." : "UCX's lanes."))
                        .withAdvice("see whether ompi_info lists pml " + pml.rival()
                                + (pml.rival().equals("ucx") ? "; if so, give btlsim its version with --ucx" : ""));
            default ->
                Finding.note(
                                RuleId.BTLS_MAY_BE_BYPASSED,
                                "pml is not fixed, so this holds only if ob1 is chosen, as it probably is here.")
                        .withFix(Fix.Settings.of("pml", "ob1"));
        };
        Rail nic = pml.likely().equals("cm")
                ? CmNic.of(facts.scenario(), sender.host()).rail()
                : null;
        return List.of(Facts.blame(finding, setting, nic));
    }

    /** A sentence on a job that no engine carries. */
    static String notModelled(PmlChoice pml) {
        return pml.rival().equals("ucx")
                ? "UCX carries this job, over an adapter that the scenario knows only by its IPoIB interface."
                : pml.rival() + " carries this job, and btlsim does not model it.";
    }
}
