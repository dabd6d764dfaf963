package org.btlsim.simulator.audit.rules;

import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.ComponentList;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.JobSettings;

/** Finds a value that Open MPI accepts as something other than what was written. */
record ValueMisparsed(@Override RuleId id) implements JobRule {
    @Override
    public Stream<Finding> check(JobSettings job) {
        return job.winners()
                .flatMap(entry ->
                        Misreading.of(entry, job.release()).stream().map(misreading -> report(entry, misreading, job)));
    }

    private Finding report(Entry entry, Misreading misreading, JobSettings job) {
        String message = "Open MPI reads " + entry.name() + " as " + misreading.shown() + ": " + misreading.why() + ".";
        Finding finding = warning(entry, message);
        if (entry.name().matches("btl|pml") && ComponentList.parse(entry.text()).includes()) {
            finding = willNotStart(entry, message + " No such component exists, so MPI_Init fails.");
        } else if (entry.name().equals(InterfaceList.INCLUDE) && InterfaceList.startsLikeName(entry.text())) {
            finding = willNotStart(entry, message + " No such interface exists, so tcp is disabled.");
        } else if (InvalidLimits.isTooLow(entry, job)) {
            finding = willNotStart(entry, message + " That is too low for the job to start.");
        }
        String unit = ParameterUnit.of(entry.name()).unit();
        return finding.withFix(Misreading.repaired(entry, job.release())
                .map(text -> Edits.value(entry, text))
                .<Fix>map(edit -> entry.text().endsWith("\r")
                        ? edit.suggestedAs("save the file with LF line ends: " + edit.text())
                        : edit)
                .orElse(new Fix.Advice("write a plain whole number" + (unit.isEmpty() ? "" : " of" + unit))));
    }
}
