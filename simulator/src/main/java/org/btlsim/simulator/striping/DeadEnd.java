package org.btlsim.simulator.striping;

import org.btlsim.simulator.finding.Consequence;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.finding.Severity;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.scenario.Rail;
import org.jspecify.annotations.Nullable;

/**
 * A pair of rails that a job takes for a way to its peer, and that leads nowhere. Sooner or later a message takes it,
 * so the job hangs or aborts whatever the sizes that were asked for.
 *
 * @param why a sentence
 * @param setting the list that lets it in, if one does
 */
public record DeadEnd(
        Cause cause,
        Rail near,
        Rail far,
        String why,
        @Nullable Setting setting) {
    /** What is wrong with it. */
    public enum Cause {
        /** The rank dials its own host. */
        SAME_ADDRESS,
        /** The same, if the hosts have the address that their bridge gets by default. */
        DEFAULT_BRIDGE,
        NO_CABLES
    }

    public boolean isCertain() {
        return cause != Cause.DEFAULT_BRIDGE;
    }

    public Finding finding() {
        String message = why + " The job then hangs or aborts, though small messages may pass.";
        return Finding.of(isCertain() ? Severity.ERROR : Severity.WARNING, RuleId.JOB_MAY_HANG, message)
                .withRail(near.name())
                .withConsequence(isCertain() ? Consequence.HANGS_ON_TWO_NODES : null);
    }
}
