package org.btlsim.simulator.audit.rules;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.JobSettings;
import org.btlsim.simulator.startup.OpenibFault;

/** Finds a BTL that has both an include and an exclude list of interfaces. */
record IncludeExcludeConflict(@Override RuleId id) implements JobRule {
    @Override
    public Stream<Finding> check(JobSettings job) {
        if (job.winners().filter(entry -> entry.name().endsWith("clude")).count() < 2) {
            return Stream.empty();
        }
        return job.release().btls().stream().flatMap(btl -> judge(btl.name(), job).stream());
    }

    private Optional<Finding> judge(String btl, JobSettings job) {
        List<Entry> lists = Stream.of("_if_include", "_if_exclude", "_ipaddr_include", "_ipaddr_exclude")
                .flatMap(suffix -> job.winner("btl_" + btl + suffix).stream())
                .filter(entry -> job.release().parameters().has(entry.name()))
                .sorted(job.byPrecedence().reversed())
                .toList();
        if (lists.size() < 2) {
            return Optional.empty();
        }
        Entry stronger = lists.get(0);
        Entry other = lists.get(1);
        String message = stronger.name() + " does not replace " + other.name() + " (" + other.place()
                + "). With both set, " + outcome(btl, stronger, job) + ".";
        String fix = other.layer().compareTo(stronger.layer()) < 0
                ? "remove one of the two, or in its place give " + other.name() + " another value"
                : "remove " + other.name() + " or " + stronger.name();
        return Optional.of(new Transports(job)
                .unlessLeftOut(btl, willNotStart(stronger, message).withAdvice(fix)));
    }

    private static String outcome(String btl, Entry list, JobSettings job) {
        if (!OpenibFault.isList(list.name())) {
            return "Open MPI drops the " + btl + " BTL: a job on one node runs, a job on two fails";
        }
        return OpenibFault.in(job.configuration()).stream()
                        .anyMatch(fault -> fault.rule() == RuleId.INCLUDE_EXCLUDE_CONFLICT && fault.stopsJob())
                ? "and " + btl + " named in btl, MPI_Init fails"
                : "Open MPI drops the " + btl + " BTL: a job on two nodes falls back to TCP, or fails";
    }
}
