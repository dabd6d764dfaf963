package org.btlsim.simulator.ob1.rules;

import java.util.List;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.engine.RailRule;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.memory.ReceiveQueues;
import org.btlsim.simulator.ob1.Endpoint;
import org.btlsim.simulator.ob1.Ob1Connection;
import org.btlsim.simulator.ob1.btl.Component;
import org.btlsim.simulator.ob1.btl.VerbsBuffers;
import org.btlsim.simulator.ob1.moves.StartUpMove;
import org.btlsim.simulator.tuning.Trial;

/** Finds openib queues that are too short for its fragments, where none of the simulated messages shows it. */
public final class ShortQueues implements RailRule {
    @Override
    public List<Finding> check(Facts facts) {
        Endpoint sender = Ob1Connection.of(facts.connection()).sender();
        if (!facts.connection().carriesMessages()
                || facts.splits().stream().anyMatch(split -> split.hazard() != null)
                || !fallsShort(facts.trial())) {
            return List.of();
        }
        String message = "openib can make fragments that are longer than all of its receive queues. These messages"
                + " need none, but a strided one may, and the job then hangs.";
        return List.of(Facts.blame(
                        Finding.warning(RuleId.DOUBTFUL_RECEIVE_QUEUES, message),
                        ReceiveQueues.decidedBy(sender.configuration()).orElse(null),
                        null)
                .withFix(Remedy.tried(facts, trial -> !fallsShort(trial), StartUpMove.SAME_BUFFERS)
                        .fix()));
    }

    private static boolean fallsShort(Trial trial) {
        return Ob1Connection.of(trial.connection()).sender().send().stream().anyMatch(entry -> {
            Component component = entry.component();
            VerbsBuffers buffers = component.buffers();
            return buffers != null
                    && buffers.queueFor(Math.max(component.eagerLimit(), component.maxSendSize()))
                            .isEmpty();
        });
    }
}
