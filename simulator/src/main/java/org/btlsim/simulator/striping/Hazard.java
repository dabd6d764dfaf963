package org.btlsim.simulator.striping;

import org.btlsim.simulator.finding.RuleId;

/**
 * A way in which a message can end the job. The split is then what Open MPI would have tried.
 *
 * @param crashes otherwise it hangs
 * @param cause a clause about the message
 */
public record Hazard(boolean crashes, String cause) {
    public static Hazard crash(String cause) {
        return new Hazard(true, cause);
    }

    public static Hazard hang(String cause) {
        return new Hazard(false, cause);
    }

    /** The end of a sentence about a message that meets it. */
    public String threat() {
        return "may " + (crashes ? "crash" : "hang") + " the job: " + cause + ".";
    }

    public RuleId rule() {
        return crashes ? RuleId.JOB_MAY_CRASH : RuleId.JOB_MAY_HANG;
    }
}
