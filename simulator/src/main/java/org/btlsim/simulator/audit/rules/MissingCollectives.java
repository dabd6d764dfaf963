package org.btlsim.simulator.audit.rules;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.ComponentList;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.JobSettings;
import org.btlsim.simulator.release.NameTable;

/** Finds a {@code coll} list that leaves some collective without a component. */
record MissingCollectives(@Override RuleId id) implements JobRule {
    /** Only basic has every blocking collective, and only libnbc every other. */
    private static final List<String> NEEDED = List.of("basic", "libnbc");

    @Override
    public Stream<Finding> check(JobSettings job) {
        return job.resolvedWinner("coll").stream()
                .filter(entry -> StrayText.in(entry).isEmpty())
                .flatMap(entry -> judge(entry, NameTable.OMPI.components("coll", job.release())));
    }

    private Stream<Finding> judge(Entry entry, List<String> known) {
        ComponentList list = ComponentList.parse(entry.text());
        List<String> missing =
                NEEDED.stream().filter(name -> !list.allows(name)).toList();
        boolean isOtherFault = list.mixesNegation() || (list.includes() && !known.containsAll(list.names()));
        if (missing.isEmpty() || !known.containsAll(NEEDED) || isOtherFault) {
            return Stream.empty();
        }
        String names = list.excludes()
                ? list.names().stream().filter(name -> !missing.contains(name)).collect(Collectors.joining(","))
                : entry.text() + "," + String.join(",", missing);
        Fix fix = names.isEmpty()
                ? new Fix.Advice("remove it")
                : Edits.value(entry, (list.excludes() ? "^" : "") + names);
        String message = "Without " + String.join(" and ", missing) + ", some collectives have no component,";
        return Stream.of(willNotStart(entry, message + " so MPI_Init fails.").withFix(fix));
    }
}
