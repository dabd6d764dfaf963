package org.btlsim.simulator.audit;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.btlsim.simulator.audit.rules.Misreading;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Severity;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.Fact;
import org.btlsim.simulator.mca.setup.JobSettings;
import org.btlsim.simulator.mca.setup.Setup;
import org.btlsim.simulator.memory.MemoryRules;
import org.btlsim.simulator.memory.ModuleRules;
import org.btlsim.simulator.memory.QueueRules;
import org.btlsim.simulator.memory.ReceiveQueues;
import org.btlsim.simulator.scenario.HostMemory;

/** Hands what the files say about pinned memory to the rules of the memory package. */
final class HostRules {
    private HostRules() {}

    static Stream<Finding> check(Setup setup, HostMemory host) {
        return Stream.of(
                        ModuleRules.check(setup.facts(Fact.ModuleOption.class).toList(), host).stream(),
                        memlocksInForce(setup)
                                .flatMap(limit -> MemoryRules.memlock(limit.text(), limit.place(), host).stream()),
                        setup.written(Namespace.VIADEV)
                                .map(entry -> MemoryRules.viadevVariable(entry.name(), entry.place())),
                        setup.jobs().stream().flatMap(job -> receiveQueues(job).stream()))
                .flatMap(findings -> findings);
    }

    /** The last line wins: in limits.conf for its domain and type, where "-" is both types; else for its file. */
    private static Stream<Fact.Memlock> memlocksInForce(Setup setup) {
        Map<String, Fact.Memlock> last = new LinkedHashMap<>();
        setup.facts(Fact.Memlock.class).forEach(limit -> {
            String owner =
                    Objects.requireNonNullElse(limit.owner(), limit.place().file());
            last.put(owner.replaceFirst(" -$", " soft"), limit);
            last.put(owner.replaceFirst(" -$", " hard"), limit);
        });
        return last.values().stream().distinct();
    }

    /** Only a string that loses openib or hangs it fails an audit. Default queues that it refuses have their own rule. */
    private static List<Finding> receiveQueues(JobSettings job) {
        if (job.winners().noneMatch(entry -> entry.name().startsWith("btl_openib"))) {
            return List.of();
        }
        Optional<Entry> queues = job.winner(ReceiveQueues.PARAMETER);
        if (queues.isPresent() && !Misreading.isReadAsWritten(queues.get(), job.release())) {
            return List.of();
        }
        return QueueRules.check(job.configuration()).stream()
                .filter(finding -> queues.isPresent() || finding.severity() != Severity.ERROR)
                .map(finding -> finding.severity() == Severity.ERROR ? finding : finding.withSeverity(Severity.NOTE))
                .toList();
    }
}
