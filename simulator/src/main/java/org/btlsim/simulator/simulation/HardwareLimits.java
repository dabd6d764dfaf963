package org.btlsim.simulator.simulation;

import java.util.ArrayList;
import java.util.List;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.engine.RailRule;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.timing.Bottleneck;
import org.btlsim.simulator.units.Bandwidth;

/** Points out ports and buses that hold the rails back, whatever the settings. */
final class HardwareLimits implements RailRule {
    @Override
    public List<Finding> check(Facts facts) {
        if (!facts.connection().carriesMessages()) {
            return List.of();
        }
        List<Finding> findings = new ArrayList<>();
        facts.trial().timing().capacity().ifPresent(capacity -> {
            double alone = capacity.wires().stream()
                    .mapToDouble(wire -> wire.payloadRate().toMbps())
                    .sum();
            for (Bottleneck limit : capacity.limitedBy()) {
                findings.add(Finding.note(
                        RuleId.SHARED_CAPACITY,
                        "The " + limit + " holds the rails to " + capacity.total() + " of payload, where their links"
                                + " could carry " + Bandwidth.ofMbps(alone) + "."));
            }
        });

        return findings;
    }
}
