package org.btlsim.simulator.audit.rules;

import java.util.stream.Stream;
import org.btlsim.simulator.finding.Consequence;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.JobSettings;
import org.btlsim.simulator.mca.setup.Syntax;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.SettingsTrait;

/** Finds a setting that stands where it does not reach the ranks. */
record NotApplied(@Override RuleId id) implements JobRule {
    @Override
    public Stream<Finding> check(JobSettings job) {
        // A script may well keep a variable of its own whose name starts with UCX_.
        return job.unapplied().stream()
                .filter(entry -> entry.namespace() != Namespace.UCX
                        || UcxSettings.isKnown(entry, job.setup().ucxVersion()))
                .map(entry -> report(entry, job));
    }

    private Finding report(Entry entry, JobSettings job) {
        Fix.Edit plain = Edits.value(entry, entry.text());
        Fix early = plain.suggestedAs("put it before the first program: " + plain.text());
        return switch (entry.placement()) {
            case NOT_EXPORTED ->
                warning(entry, "This shell variable is never exported, so Open MPI does not see it.")
                        .withFix(plain);
            case AFTER_PROGRAM -> afterProgram(entry, job.release()).withFix(early);
            case AFTER_COLON -> afterColon(entry, job).withFix(early);
            case AFTER_COLON_AND_PROGRAM ->
                (job.release().has(SettingsTrait.PRRTE_LAUNCHER)
                                ? afterProgram(entry, job.release())
                                : afterColon(entry, job))
                        .withFix(early);
            case FOR_ONE_PROGRAM -> forOneProgram(entry);
            case FOR_RUNTIME -> forRuntime(entry, job.release()).withFix(plain);
            case AFTER_SRUN ->
                warning(
                                entry,
                                "srun has no --mca: it refuses one before the program, and hands one after it to the program.")
                        .withFix(plain.suggestedAs(Syntax.SHELL.write(entry.name(), entry.text())));
            case LISTED_FOR_MPIRUN ->
                warning(
                                entry,
                                "Only mpirun follows mca_base_env_list, so the ranks that srun starts do not get "
                                        + entry.setting().variable() + ".")
                        .withAdvice("in the job's script: "
                                + Syntax.SHELL.write(entry.namespace(), entry.name(), entry.text()));
            case TOO_LATE -> note(entry, "No launch in this script follows this export.");
            case PLAIN, GLOBAL -> note(entry, "Open MPI " + job.release() + " reads no override file.");
        };
    }

    private Finding afterProgram(Entry entry, Release release) {
        return release.has(SettingsTrait.PRRTE_LAUNCHER)
                ? warning(entry, "Open MPI " + release + " hands an --mca after the program's name to the program.")
                : note(entry, "This --mca follows the program's name, where Open MPI " + release + " may miss it.");
    }

    private Finding afterColon(Entry entry, JobSettings job) {
        if (!job.release().has(SettingsTrait.OPTION_AFTER_COLON_MISSES_FIRST_NODE)) {
            return forOneProgram(entry);
        }
        String message = "After a colon, Open MPI " + job.release()
                + " applies --mca to every program on the other nodes, but to none on mpirun's own.";
        return job.winner(entry.name())
                        .filter(winner -> winner.text().equals(entry.text()))
                        .isPresent()
                ? caution(entry, message + " Here all ranks have that value anyway, so it does nothing.")
                : error(entry, Consequence.HANGS_ON_TWO_NODES, message + " Ranks that disagree can hang.");
    }

    private Finding forOneProgram(Entry entry) {
        return note(entry, "After a colon this holds for one program only, so the final values leave it out.");
    }

    private Finding forRuntime(Entry entry, Release release) {
        return release.has(SettingsTrait.PRRTE_LAUNCHER)
                ? warning(entry, "--prtemca and --pmixmca set the launcher's own parameters, which no rank reads.")
                : willNotStart(entry, "mpirun " + release + " knows no --prtemca or --pmixmca.");
    }
}
