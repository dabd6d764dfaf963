package org.btlsim.simulator.simulation;

import java.util.ArrayList;
import java.util.List;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.engine.RailRule;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.timing.Bottleneck;
import org.btlsim.simulator.timing.Capacity;
import org.btlsim.simulator.units.Bandwidth;

/** Points out ports and buses that hold the rails back, whatever the settings. */
final class HardwareLimits implements RailRule {
    @Override
    public List<Finding> check(Facts facts) {
        Capacity capacity = facts.trial().timing().capacity().orElse(null);
        if (capacity == null || !facts.connection().carriesMessages()) {
            return List.of();
        }
        double alone = capacity.wires().stream()
                .mapToDouble(wire -> wire.payloadRate().toMbps())
                .sum();
        List<Finding> findings = new ArrayList<>();
        for (Bottleneck limit : capacity.limitedBy()) {
            String message = "The " + limit + " holds the rails to " + capacity.total()
                    + " of payload, where their links could carry " + Bandwidth.ofMbps(alone) + ".";
            findings.add(Finding.note(RuleId.SHARED_CAPACITY, message));
        }

        return findings;
    }
}
