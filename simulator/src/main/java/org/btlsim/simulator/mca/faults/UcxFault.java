package org.btlsim.simulator.mca.faults;

import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.ComponentList;
import org.jspecify.annotations.Nullable;

/**
 * What is wrong with one setting of UCX.
 *
 * @param finding without a place, and with advice if there is no repair
 */
public record UcxFault(Finding finding, @Nullable Repair repair) {
    /**
     * The setting as it was meant.
     *
     * @param isCertain false if the user may have meant something else
     */
    public record Repair(String name, String text, boolean isCertain) {}

    /** For a job that runs, but not as it was told to. */
    static UcxFault warning(RuleId rule, String message) {
        return new UcxFault(Finding.silentlyWrong(rule, message), null);
    }

    /** For a setting that keeps UCX from starting. */
    static UcxFault stopping(RuleId rule, String message, ComponentList pml) {
        if (!pml.allows("ucx")) {
            return warning(rule, message + " The pml list leaves out ucx, but whatever else uses UCX cannot start it.");
        } else if (pml.allows("ob1")) {
            return warning(rule, message + " UCX prints an error and does not start, so the job runs on ob1.");
        }
        String fails = " UCX does not start, and as pml leaves out ob1, MPI_Init fails.";
        return new UcxFault(Finding.willNotStart(rule, message + fails), null);
    }

    UcxFault repaired(String name, String text, boolean isCertain) {
        return new UcxFault(finding, new Repair(name, text, isCertain));
    }

    UcxFault advising(String advice) {
        return new UcxFault(finding.withAdvice(advice), repair);
    }
}
