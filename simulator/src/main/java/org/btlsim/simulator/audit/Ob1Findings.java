package org.btlsim.simulator.audit;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.UcxDeviceList;
import org.btlsim.simulator.mca.setup.JobSettings;
import org.btlsim.simulator.mca.setup.Setup;
import org.btlsim.simulator.simulation.Engines;
import org.btlsim.simulator.simulation.Simulation;
import org.btlsim.simulator.striping.PmlChoice;

/** What would stop or slow ob1 cannot harm a job that UCX or cm carries, so there it is at most noted. */
record Ob1Findings(Setup setup, Optional<RailRules> rails) {
    /** These find nothing wrong with the setting itself. */
    private static final Set<RuleId> MOOT = Set.of(RuleId.MISSING_SELF, RuleId.LOOPBACK_NOT_EXCLUDED);

    /** These find a slip, which is worth knowing of for the day that ob1 runs. */
    private static final Set<RuleId> DORMANT = Set.of(
            RuleId.INCLUDE_EXCLUDE_CONFLICT,
            RuleId.INVALID_INTERFACE,
            RuleId.INVALID_LIMITS,
            RuleId.INVALID_RECEIVE_QUEUES,
            RuleId.RAIL_EXCLUDED_BY_LATENCY,
            RuleId.UNIT_MISMATCH,
            RuleId.VALUE_MISPARSED);

    List<Finding> weighed(List<Finding> findings) {
        Map<Place, Set<JobSettings>> readers = new HashMap<>();
        if (findings.stream().anyMatch(Ob1Findings::concernsOb1)) {
            setup.jobs()
                    .forEach(job -> job.rivals()
                            .forEach(entry -> readers.computeIfAbsent(entry.place(), place -> new LinkedHashSet<>())
                                    .add(job)));
        }
        return findings.stream()
                .distinct()
                .flatMap(finding -> concernsOb1(finding)
                        ? weighed(finding, finding.place().map(readers::get).orElse(Set.of()))
                        : Stream.of(finding))
                .toList();
    }

    private static boolean concernsOb1(Finding finding) {
        return MOOT.contains(finding.id())
                || (finding.isSerious()
                        && DORMANT.contains(finding.id())
                        && finding.parameter().orElse("").startsWith("btl_"));
    }

    /** The jobs are those that read the finding's line. */
    private Stream<Finding> weighed(Finding finding, Set<JobSettings> jobs) {
        String name = finding.parameter().orElse("");
        List<String> carriers = jobs.stream()
                .filter(job -> job.rivalsOf(name).stream()
                        .anyMatch(entry -> finding.place().equals(Optional.of(entry.place()))))
                .map(this::carrierOf)
                .toList();
        if (carriers.isEmpty() || carriers.contains("ob1")) {
            return Stream.of(finding);
        }
        return MOOT.contains(finding.id())
                ? Stream.empty()
                : Stream.of(finding.asNote()
                        .adding(" That holds under ob1, but pml " + carriers.get(0) + " carries this job."));
    }

    /** It is ob1 unless the hardware, the pml list or the name of a Mellanox port says otherwise. */
    private String carrierOf(JobSettings job) {
        Optional<PmlChoice> known = rails.flatMap(rules -> rules.of(job))
                .map(Simulation::connection)
                .map(connection -> connection.pml());
        if (known.isPresent() && !known.get().isInDoubt()) {
            return known.get().simulated();
        }
        boolean namesPort = job.rivalsOf(Namespace.UCX, UcxDeviceList.VARIABLE).stream()
                .anyMatch(entry -> entry.text().matches("(?s)mlx\\w+:\\d.*"));
        return namesPort || !job.configuration().components("pml").allows("ob1")
                ? Engines.likelyPml(job.release(), job.settings()).orElse("ob1")
                : "ob1";
    }
}
