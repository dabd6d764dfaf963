package org.btlsim.simulator.ob1.rules;

import java.util.List;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.engine.RailRule;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.ob1.moves.Ob1Move;
import org.btlsim.simulator.striping.DeadEnd;
import org.btlsim.simulator.tuning.Trial;

/** Finds a rail that Open MPI keeps for the peer, though it has the rank's own address or no cables. */
public final class RailLeadsNowhere implements RailRule {
    @Override
    public List<Finding> check(Facts facts) {
        List<DeadEnd> ends = facts.connection().deadEnds();
        if (ends.isEmpty()) {
            return List.of();
        }
        Trial cured = facts.trial().and(Ob1Move.NO_DEAD_ENDS.settingsFor(facts.trial()));
        Fix fix = cured.connection().carriesMessages()
                        && cured.connection().deadEnds().isEmpty()
                ? cured.asFix()
                : new Fix.Advice("give the hosts a rail that joins them, and list only that one");
        return ends.stream()
                .map(end ->
                        Facts.blame(end.finding(), end.setting(), end.near()).withFix(fix))
                .toList();
    }
}
