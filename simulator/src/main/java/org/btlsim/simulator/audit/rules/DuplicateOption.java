package org.btlsim.simulator.audit.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.JobSettings;
import org.btlsim.simulator.mca.setup.Placement;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.SettingsTrait;

/** Finds a name that one launch gives to {@code --mca} twice. */
record DuplicateOption(@Override RuleId id) implements JobRule {
    private record Option(String name, boolean isInGlobalList) {}

    @Override
    public Stream<Finding> check(JobSettings job) {
        Map<Option, Entry> firsts = new HashMap<>();
        List<Finding> findings = new ArrayList<>();
        for (Entry entry : job.launch().entries()) {
            optionOf(entry, job.release())
                    .map(option -> firsts.putIfAbsent(option, entry))
                    .ifPresent(first -> findings.add(report(first, entry, job.release())));
        }
        return findings.stream();
    }

    /** Whether mpirun sees the two as one option given twice. */
    static boolean clash(Entry one, Entry other, Release release) {
        return optionOf(one, release).isPresent() && optionOf(one, release).equals(optionOf(other, release));
    }

    /** Until PRRTE, mpirun keeps {@code --gmca} in a list of its own. */
    private static Optional<Option> optionOf(Entry entry, Release release) {
        boolean isGlobal = entry.placement() == Placement.GLOBAL;
        return entry.layer() == Layer.LAUNCH_OPTION && (isGlobal || entry.placement() == Placement.PLAIN)
                ? Optional.of(new Option(entry.name(), isGlobal && !release.has(SettingsTrait.PRRTE_LAUNCHER)))
                : Optional.empty();
    }

    private Finding report(Entry first, Entry second, Release release) {
        String twice = "This launch has --mca " + second.name() + " already, at " + first.place() + ". ";
        boolean differs = first.resolved() && second.resolved() && !first.text().equals(second.text());
        Finding finding;
        if (release.has(SettingsTrait.REPEATED_OPTION_IS_JOINED)) {
            finding = warning(second, twice + "Open MPI " + release + " joins the two values with a comma.");
        } else if (!release.has(SettingsTrait.PRRTE_LAUNCHER)) {
            finding = willNotStart(second, twice + "mpirun refuses to start, even for equal values.");
        } else if (differs) {
            finding = willNotStart(second, twice + "mpirun refuses to start, as the values differ.");
        } else {
            finding = note(second, twice + "Open MPI " + release + " allows that while the values are equal.");
        }
        return finding.withAdvice("keep one of the two");
    }
}
