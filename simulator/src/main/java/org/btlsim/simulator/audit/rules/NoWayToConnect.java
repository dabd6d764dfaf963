package org.btlsim.simulator.audit.rules;

import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.JobSettings;
import org.btlsim.simulator.memory.ReceiveQueues;
import org.btlsim.simulator.scenario.LinkLayer;
import org.btlsim.simulator.startup.ConnectionMethod;
import org.btlsim.simulator.startup.OpenibFault;

/** Finds a list of connection methods of which none takes the receive queues. Some adapters bring queues that do. */
record NoWayToConnect(@Override RuleId id) implements JobRule {
    @Override
    public Stream<Finding> check(JobSettings job) {
        Configuration settings = job.configuration();
        Entry entry = ConnectionMethod.list(settings)
                .flatMap(list -> job.winner(list.name()))
                .orElse(null);
        if (entry == null
                || !job.release().parameters().has(entry.name())
                || job.winner(ReceiveQueues.PARAMETER).isPresent()
                || !OpenibFault.in(settings).isEmpty()) {
            return Stream.empty();
        }
        ReceiveQueues queues = ReceiveQueues.of(settings);
        if (ConnectionMethod.of(LinkLayer.INFINIBAND, queues.queues().get(0), settings)
                .isPresent()) {
            return Stream.empty();
        }
        String message = entry.name() + " leaves only methods that do not work with the default receive queues."
                + " openib then skips every port, unless its adapter brings queues of its own, as no Mellanox one does.";
        return Stream.of(
                note(entry, message).withFix(Fix.Settings.of(ReceiveQueues.PARAMETER, queues.withSharedQueues())));
    }
}
