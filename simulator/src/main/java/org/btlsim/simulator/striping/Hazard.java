package org.btlsim.simulator.striping;

import org.btlsim.simulator.finding.RuleId;

/** A way in which a message can end the job. The split is then what Open MPI would have tried. */
public interface Hazard {
    /** Otherwise it hangs. */
    boolean crashes();

    /** A clause about the message. */
    String cause();

    /** The end of a sentence about a message that meets it. */
    default String threat() {
        return "may " + (crashes() ? "crash" : "hang") + " the job: " + cause() + ".";
    }

    default RuleId rule() {
        return crashes() ? RuleId.JOB_MAY_CRASH : RuleId.JOB_MAY_HANG;
    }
}
