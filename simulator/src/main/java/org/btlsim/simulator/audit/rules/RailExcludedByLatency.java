package org.btlsim.simulator.audit.rules;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.JobSettings;
import org.btlsim.simulator.release.Btl;
import org.btlsim.simulator.release.BtlFlag;
import org.btlsim.simulator.simulation.Engines;
import org.btlsim.simulator.text.Groups;
import org.jspecify.annotations.Nullable;

/** Finds a rail whose latency is above the lowest, which takes it out of the striping of large messages. */
record RailExcludedByLatency(@Override RuleId id) implements JobRule {
    private static final String USE_ALL = "pml_ob1_use_all_rdma";

    /** A rail's latency, and the setting that gives it; none if it has the default. */
    private record Latency(
            String rail, long value, @Nullable Entry entry) {}

    @Override
    public Stream<Finding> check(JobSettings job) {
        if (job.winners().noneMatch(entry -> entry.name().contains("_latency"))) {
            return Stream.empty();
        }
        // The filter came with the switch that turns it off.
        boolean filters = job.release().parameters().has(USE_ALL)
                && job.winner(USE_ALL).map(Entry::resolved).orElse(true)
                && !job.configuration().isTrue(USE_ALL);
        Transports transports = new Transports(job);
        return Stream.of("tcp", "openib")
                .filter(btl -> filters && transports.bypass().isEmpty() && transports.allows(btl))
                .flatMap(btl -> job.release().btl(btl).stream())
                .filter(btl -> BtlFlag.PUT.isIn(job.configuration()
                        .number("btl_" + btl.name() + "_flags")
                        .orElse(btl.flags())))
                .flatMap(btl -> judge(btl, job));
    }

    private Stream<Finding> judge(Btl btl, JobSettings job) {
        List<Latency> rails = NamedRails.of(btl.name(), job).stream()
                .map(rail -> latencyOf(rail, btl, job))
                .toList();
        boolean inDoubt = rails.stream()
                .map(Latency::entry)
                .anyMatch(entry -> entry != null && !Misreading.isReadAsWritten(entry, job.release()));
        if (inDoubt || rails.isEmpty()) {
            return Stream.empty();
        }
        Latency lowest = Collections.min(rails, Comparator.comparingLong(Latency::value));
        Map<Entry, List<Latency>> idleByCause = rails.stream()
                .filter(rail -> rail.value() > lowest.value())
                .collect(Groups.by(rail -> rail.entry() == null ? requireNonNull(lowest.entry()) : rail.entry()));
        return idleByCause.entrySet().stream().map(cause -> report(cause.getKey(), cause.getValue(), lowest));
    }

    /** A value that is not known may yet be the one that counts. */
    private static Latency latencyOf(String rail, Btl btl, JobSettings job) {
        Engines.BtlLatency declared = Engines.latencyOf(rail, btl, job.configuration());
        Entry strongest = declared.parameters().stream()
                .flatMap(name -> job.winner(name).stream())
                .filter(entry -> !entry.resolved()
                        || job.configuration().number(entry.name()).isPresent())
                .reduce((weaker, stronger) -> stronger)
                .orElse(null);
        return new Latency(rail, declared.number(), strongest);
    }

    private Finding report(Entry cause, List<Latency> idle, Latency lowest) {
        Latency first = idle.get(0);
        String names = idle.stream().map(Latency::rail).collect(Collectors.joining(", "));
        String message = "Large messages avoid " + names + ": a latency of " + first.value()
                + (first.entry() == null ? " (the default)" : "") + " is above the " + lowest.value() + " of "
                + lowest.rail() + ", and ob1 stripes only over the rails with the lowest.";
        Latency other = first.entry() == null ? first : lowest;
        return warning(cause, message)
                .withRail(first.rail().equals(NamedRails.OTHERS) ? null : first.rail())
                .withFix(Edits.guess(cause, Long.toString(other.value())));
    }
}
