package org.btlsim.simulator.ob1.rules;

import java.util.List;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.engine.RailRule;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.ob1.Ob1Connection;
import org.btlsim.simulator.ob1.moves.Ob1Move;
import org.btlsim.simulator.striping.Stripe;
import org.btlsim.simulator.tuning.Trial;

/** Finds openib ports of unlike speed that connect to each other, because they pair in the order of first use. */
public final class CrossedPorts implements RailRule {
    private static final double TOLERATED_LOSS = 0.02;

    @Override
    public List<Finding> check(Facts facts) {
        Stripe stripe = facts.large()
                .flatMap(Ob1Connection.of(facts.connection())::crossedStripe)
                .orElse(null);
        if (stripe == null) {
            return List.of();
        }
        Remedy remedy = Remedy.tried(facts, Trial::isSafe, Ob1Move.CONNECT_BY_ADDRESS);
        if (remedy.loss() <= TOLERATED_LOSS) {
            return List.of();
        }
        String message = stripe.near().name() + " connects to " + stripe.far().name() + " of "
                + facts.connection().to()
                + ", because this release pairs the ports of one subnet in the order of first use. A slow port then"
                + " carries a fast one's share." + remedy.cost()
                + " Give each port a subnet prefix of its own, or give each an IP address and connect by that.";
        return List.of(Facts.blame(Finding.silentlyWrong(RuleId.CROSSED_PORTS, message), null, stripe.near())
                .withFix(remedy.fix()));
    }
}
