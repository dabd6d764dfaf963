package org.btlsim.simulator.audit.rules;

import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.mca.setup.JobSettings;
import org.btlsim.simulator.mca.setup.Setup;
import org.btlsim.simulator.memory.ReceiveQueues;
import org.btlsim.simulator.scenario.LinkLayer;
import org.btlsim.simulator.startup.ConnectionMethod;
import org.btlsim.simulator.startup.OpenibFault;

/** Finds a list of connection methods of which none takes the receive queues. Some adapters bring queues that do. */
record NoWayToConnect(@Override RuleId id) implements JobRule {
    @Override
    public Stream<Finding> check(JobSettings job, Setup setup) {
        Configuration settings = job.configuration();
        return ConnectionMethod.list(settings).flatMap(list -> job.winner(list.name())).stream()
                .filter(entry -> job.release().parameters().find(entry.name()).isPresent()
                        && job.winner(ReceiveQueues.PARAMETER).isEmpty()
                        && OpenibFault.in(settings).isEmpty()
                        && ConnectionMethod.of(
                                        LinkLayer.INFINIBAND,
                                        ReceiveQueues.of(settings).queues().get(0),
                                        settings)
                                .isEmpty())
                .map(entry -> note(
                                entry,
                                entry.name() + " leaves only methods that do not work with the default receive queues."
                                        + " openib then skips every port, unless its adapter brings queues of its own, as no Mellanox one does.")
                        .withFix(Fix.Settings.of(
                                ReceiveQueues.PARAMETER,
                                ReceiveQueues.of(settings).withSharedQueues())));
    }
}
