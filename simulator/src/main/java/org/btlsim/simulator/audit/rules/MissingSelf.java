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
import org.btlsim.simulator.release.BtlKind;
import org.btlsim.simulator.text.Spelling;

/** Finds a {@code btl} list that leaves out self, without which ob1 does not start. */
record MissingSelf(@Override RuleId id) implements JobRule {
    @Override
    public Stream<Finding> check(JobSettings job) {
        Transports transports = new Transports(job);
        boolean pmlIsUnknown = job.winner("pml").filter(pml -> !pml.resolved()).isPresent();
        if (pmlIsUnknown
                || transports.bypass().isPresent()
                || transports.allows("self")
                || hasStandIn(job, transports)) {
            return Stream.empty();
        }
        return job.winner("btl").stream()
                .filter(entry -> StrayText.in(entry).isEmpty() && !misspellsSelf(ComponentList.parse(entry.text())))
                .map(entry -> report(entry, new Catalogue(job.setup()).components("btl")));
    }

    /** ofi reaches the rank itself once it sends, and so does mx if told to. */
    private static boolean hasStandIn(JobSettings job, Transports transports) {
        return job.release().btls().stream()
                .filter(btl -> transports.allows(btl.name()))
                .anyMatch(btl -> job.configuration().isTrue("btl_" + btl.name() + "_self")
                        || (btl.kind().limits() == BtlKind.Limits.BY_MODE
                                && job.configuration().isTrue("btl_" + btl.name() + "_mode")));
    }

    /** That is an unknown component, and one finding is enough. */
    private static boolean misspellsSelf(ComponentList list) {
        return list.includes()
                && list.names().stream()
                        .anyMatch(name -> name.contains("self")
                                || (name.length() > 2
                                        && Spelling.nearest(name, List.of("self"))
                                                .isPresent()));
    }

    private Finding report(Entry entry, List<String> available) {
        ComponentList list = ComponentList.parse(entry.text());
        String left = available.stream().filter(list::allows).collect(Collectors.joining(", "));
        String others = list.names().stream()
                .filter(name -> !name.strip().equals("self"))
                .collect(Collectors.joining(","));
        String repaired = list.excludes() ? "^" + others : "self," + others;
        String message = Spelling.quote(entry.text())
                + (left.isEmpty() ? " allows no BTL, not even self" : " allows " + left + ", but not self")
                + ". With ob1 the job fails at start, even if no rank sends to itself.";
        return willNotStart(entry, message)
                .withFix(others.isEmpty() ? new Fix.Advice("remove it") : Edits.value(entry, repaired));
    }
}
