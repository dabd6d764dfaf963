package org.btlsim.simulator.audit.rules;

import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.ComponentList;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.JobSettings;
import org.btlsim.simulator.text.Spelling;

/** Finds a component list that has a {@code ^} after its start. */
record MixedNegation(@Override RuleId id) implements JobRule {
    /** A framework's name is the only kind without an underscore. */
    private static final Pattern FRAMEWORK = Pattern.compile("[a-z]++");

    /** Every job opens these. Others, such as mtl and io, are opened only when needed. */
    private static final Set<String> NEEDED_TO_START = Set.of("btl", "bml", "pml", "osc", "coll", "oob", "plm");

    @Override
    public Stream<Finding> check(JobSettings job) {
        return job.winners()
                .filter(entry -> FRAMEWORK.matcher(entry.name()).matches())
                .filter(entry -> ComponentList.parse(StrayText.without(entry)).mixesNegation())
                .map(this::report);
    }

    private Finding report(Entry entry) {
        ComponentList list = ComponentList.parse(StrayText.without(entry));
        String names = list.names().stream()
                .map(String::strip)
                .filter(name -> list.excludes() || !name.startsWith("^"))
                .map(name -> name.replace("^", ""))
                .collect(Collectors.joining(","));
        String message = "A list either names the components to use or, after one ^ at its start, those to leave out. "
                + Spelling.quote(entry.text()) + " has a ^ further on, so ";
        Finding finding = NEEDED_TO_START.contains(entry.name())
                ? willNotStart(entry, message + "MPI_Init fails.")
                : caution(entry, message + entry.name() + " fails when a job needs it.");
        return finding.withFix(Edits.value(entry, (list.excludes() ? "^" : "") + names));
    }
}
