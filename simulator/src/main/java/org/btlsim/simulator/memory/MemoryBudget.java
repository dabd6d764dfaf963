package org.btlsim.simulator.memory;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.finding.Severity;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.scenario.Driver;
import org.btlsim.simulator.scenario.HostGroup;
import org.btlsim.simulator.scenario.HostMemory;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;

/**
 * The pinned memory of one group's hosts, across all rails, in a job that fills the scenario.
 *
 * @param processes on each host; 1 if the scenario is silent
 * @param queues null if no openib rail is active, or openib refuses its queues
 * @param registration null unless the hosts give both RAM and driver
 */
public record MemoryBudget(
        HostGroup group,
        int processes,
        @Nullable QueueMemory queues,
        @Nullable Registration registration,
        List<Finding> findings) {

    /** Empty if the hosts give none of RAM, processes and driver. */
    public static Optional<MemoryBudget> of(Scenario scenario, HostGroup group, int activeOpenibRails) {
        return group.memory().isUnknown()
                ? Optional.empty()
                : Optional.of(group.place().read(() -> compute(scenario, group, activeOpenibRails)));
    }

    private static MemoryBudget compute(Scenario scenario, HostGroup group, int rails) {
        HostMemory host = group.memory();
        Ram.requirePlausible(host.ram());
        Configuration settings = scenario.configurationOf(group);
        int processes = group.ranks();
        List<Finding> findings = new ArrayList<>();
        QueueMemory memory = null;
        if (rails > 0 && QueueRules.refusal(settings).isEmpty()) {
            memory = new QueueMemory(
                    ReceiveQueues.of(settings), peers(scenario, processes), processes, rails, host.ram());
            // The simulation finds a hang itself, with the message that meets it.
            memory.findings().stream()
                    .filter(finding -> finding.id() != RuleId.JOB_MAY_HANG)
                    .forEach(findings::add);
        }
        Registration registration = registrationOf(host, settings);
        // A table that is too small hurts any RDMA transport; the other findings concern openib alone.
        if (registration != null && (rails > 0 || registration.setup().fallsShort())) {
            findings.addAll(atDefaults(registration));
        }
        findings.replaceAll(finding -> finding.place().isPresent() ? finding : finding.at(group.place()));
        return new MemoryBudget(group, processes, memory, registration, List.copyOf(findings));
    }

    /** A scenario cannot say that its driver was tuned, so a shortfall that tuning cures is only a note. */
    private static List<Finding> atDefaults(Registration registration) {
        if (!registration.setup().fallsShort() || registration.advice().tuning() != DriverAdvice.Tuning.NEEDED) {
            return registration.findings();
        }
        return registration.findings().stream()
                .map(finding ->
                        finding.withSeverity(Severity.NOTE).adding(" This assumes the driver's default parameters."))
                .toList();
    }

    /** The processes on other hosts that have openib. Hosts that give no count are taken to run as many as this one. */
    private static long peers(Scenario scenario, int processes) {
        long all = 0;
        for (HostGroup group : scenario.groups()) {
            if (group.rails().stream().anyMatch(rail -> rail.kind().hasReceiveQueues())) {
                all += (long) group.names().size()
                        * Objects.requireNonNullElse(group.memory().processes(), processes);
            }
        }
        return Math.max(0, all - processes);
    }

    private static @Nullable Registration registrationOf(HostMemory host, Configuration settings) {
        Size ram = host.ram();
        Driver driver = host.driver();
        return ram == null || driver == null
                ? null
                : Registration.of(DriverSetup.of(driver, TranslationTable.of(ram), 0), settings);
    }
}
