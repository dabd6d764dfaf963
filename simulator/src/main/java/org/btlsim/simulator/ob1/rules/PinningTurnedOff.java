package org.btlsim.simulator.ob1.rules;

import java.util.List;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.engine.RailRule;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.ob1.Endpoint;
import org.btlsim.simulator.ob1.moves.Ob1Move;
import org.btlsim.simulator.startup.DefaultPinning;

/** Finds a setting that keeps openib or mx from turning {@code mpi_leave_pinned} on, though it does not say so. */
public final class PinningTurnedOff implements RailRule {
    @Override
    public List<Finding> check(Facts facts) {
        if (!facts.connection().carriesMessages()) {
            return List.of();
        }
        return Endpoint.bothOf(facts.connection())
                .flatMap(side -> side.rank().pinningBlocker().stream()
                        .flatMap(
                                blocker -> DefaultPinning.surprise(blocker, side.configuration())
                                        .map(why -> finding(facts, blocker, why))
                                        .stream()))
                .limit(1)
                .toList();
    }

    private static Finding finding(Facts facts, Setting blocker, String why) {
        Remedy remedy = Remedy.tried(
                facts, trial -> Endpoint.senderOf(trial.connection()).leavesPinned(), Ob1Move.LEAVE_PINNED);
        Finding finding = Finding.silentlyWrong(
                RuleId.PINNING_TURNED_OFF, DefaultPinning.describe(why) + (remedy.loss() < 0.005 ? "" : remedy.cost()));
        return Facts.blame(finding, blocker, null).withFix(remedy.fix());
    }
}
