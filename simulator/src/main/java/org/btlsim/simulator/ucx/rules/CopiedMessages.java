package org.btlsim.simulator.ucx.rules;

import java.util.List;
import java.util.Optional;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.engine.RailRule;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.finding.Severity;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.striping.Datatype;
import org.btlsim.simulator.striping.Idle;
import org.btlsim.simulator.tuning.Move;
import org.btlsim.simulator.ucx.UcxOptions;
import org.btlsim.simulator.ucx.UcxRank;
import org.btlsim.simulator.ucx.moves.UcxMove;

/** Finds large messages that go in fragments over the first lane, while other rails could share them. */
public final class CopiedMessages implements RailRule {
    private static final List<Move> CURES = List.of(
            UcxMove.RENDEZVOUS,
            UcxMove.SMALLER_CHUNKS,
            UcxMove.MORE_RAILS,
            UcxMove.FORCE_GET,
            UcxMove.FORCE_PUT,
            UcxMove.MORE_EAGER_RAILS);

    @Override
    public List<Finding> check(Facts facts) {
        if (facts.trial().workload().datatype() == Datatype.STRIDED) {
            return strided(facts).stream().toList();
        }
        RailRule rule = new CurableIdleRails(Idle.Reason.PROTOCOL, Severity.WARNING, RuleId.RAIL_NOT_STRIPED, CURES);
        return GetDeclined.holdsIn(facts.trial()) ? List.of() : rule.check(facts);
    }

    private static Optional<Finding> strided(Facts facts) {
        UcxRank rank = UcxRank.senderOf(facts.connection());
        if (facts.trial().throughput().isEmpty() || rank.options().eagerRails() > 1) {
            return Optional.empty();
        }
        return Cures.best(facts, trial -> true, UcxMove.MORE_RAILS, UcxMove.MORE_EAGER_RAILS)
                .map(cured -> {
                    String message = "Strided messages are copied over one rail: "
                            + rank.stating(UcxOptions.EAGER_RAILS) + ". With more, " + Cures.gain(facts, cured) + ".";
                    Setting setting =
                            rank.variables().winner(UcxOptions.EAGER_RAILS).orElse(null);
                    return Facts.blame(Finding.warning(RuleId.RAIL_NOT_STRIPED, message), setting, null)
                            .withFix(cured.asFix());
                });
    }
}
