package org.btlsim.simulator.ob1.rules;

import java.util.List;
import java.util.Optional;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.engine.RailRule;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.memory.ReceiveQueues;
import org.btlsim.simulator.ob1.Endpoint;
import org.btlsim.simulator.ob1.Ob1Hazard;
import org.btlsim.simulator.ob1.moves.Ob1Move;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.striping.Datatype;
import org.btlsim.simulator.striping.Hazard;
import org.btlsim.simulator.tuning.Trial;
import org.btlsim.simulator.units.Size;

/** Finds openib queues that are too short for some fragments, where none of the simulated messages shows it. */
public final class ShortQueues implements RailRule {
    /** Only a message that is sent in fragments fills the longest buffers. */
    private static final Size LONG = Size.ofMiB(64);

    @Override
    public List<Finding> check(Facts facts) {
        if (facts.large()
                        .filter(run -> run.isSafe() || facts.splits().isEmpty())
                        .isEmpty()
                || facts.splits().stream().anyMatch(split -> split.hazard() != null)) {
            return List.of();
        }
        return hazardOfStrided(facts.trial()).stream()
                .map(hazard -> finding(facts, hazard))
                .toList();
    }

    private static Finding finding(Facts facts, Hazard hazard) {
        String message = "These messages pass, but a long strided one " + hazard.threat();
        Setting cause = Endpoint.bothOf(facts.connection())
                .flatMap(side -> ReceiveQueues.decidedBy(side.configuration()).stream())
                .findFirst()
                .orElse(null);
        Remedy remedy = Remedy.tried(facts, trial -> hazardOfStrided(trial).isEmpty(), Ob1Move.SAME_BUFFERS);
        return Facts.blame(Finding.warning(RuleId.DOUBTFUL_RECEIVE_QUEUES, message), cause, null)
                .withFix(remedy.fix());
    }

    private static Optional<Hazard> hazardOfStrided(Trial trial) {
        return Optional.of(trial.connection())
                .filter(Connection::carriesMessages)
                .map(connection ->
                        connection.newJob().send(LONG, Datatype.STRIDED).hazard())
                .filter(hazard -> hazard.equals(Ob1Hazard.FITS_NO_QUEUE) || hazard.equals(Ob1Hazard.OVERRUNS_QUEUE));
    }
}
