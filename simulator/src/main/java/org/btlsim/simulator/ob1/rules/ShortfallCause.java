package org.btlsim.simulator.ob1.rules;

import java.util.List;
import java.util.Optional;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.striping.Protocol;

/** Names the first of ob1's reasons why large messages fall short of the rails. */
public final class ShortfallCause {
    private ShortfallCause() {}

    public static Optional<String> of(Facts facts, List<Finding> findings) {
        if (RuleId.CROSSED_PORTS.isIn(findings)) {
            return Optional.of("fast ports connect to slow ones");
        }
        if (findings.stream().anyMatch(finding -> finding.id() == RuleId.LINKS_NOT_CONNECTED && finding.isSerious())) {
            return Optional.of("btl_tcp_links upsets the weights");
        }
        List<DeclaredRate> slips = RailUnitMismatch.mismatched(facts);
        Optional<String> misweighed = railOf(findings, RuleId.WEIGHT_MISMATCH)
                .map(rail -> "the weight of " + rail + " does not suit its link");
        if (!slips.isEmpty() && new Imbalance(facts).loss() > 0.01) {
            return Optional.of(slips.get(0).subject(facts.connection()) + " "
                    + slips.get(0).slip()
                    + misweighed.map(clause -> ", and " + clause).orElse(""));
        }
        if (facts.large().orElseThrow().protocol() == Protocol.RGET
                && facts.connection().routes().size() > 1) {
            return Optional.of("each goes by RGET over one rail");
        }
        return railOf(findings, RuleId.RAIL_EXCLUDED_BY_LATENCY)
                .map(rail -> rail + " is left out for its latency")
                .or(() -> misweighed)
                .or(() -> railOf(findings, RuleId.RAIL_NOT_STRIPED).map(rail -> rail + " carries none of them"));
    }

    private static Optional<String> railOf(List<Finding> findings, RuleId rule) {
        return rule.firstIn(findings).flatMap(Finding::rail);
    }
}
