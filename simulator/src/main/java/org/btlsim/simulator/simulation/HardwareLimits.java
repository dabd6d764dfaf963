package org.btlsim.simulator.simulation;

import java.util.ArrayList;
import java.util.List;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.striping.Endpoint;
import org.btlsim.simulator.timing.Adapter;
import org.btlsim.simulator.timing.Bottleneck;
import org.btlsim.simulator.timing.PortDefaults;
import org.btlsim.simulator.units.Bandwidth;
import org.btlsim.simulator.units.Size;

/** Points out adapters and buses that hold the rails back, whatever the settings. */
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
        Endpoint sender = facts.connection().sender();
        for (Rail rail : sender.rank().rails()) {
            if (sender.weight(rail) > 0) {
                Adapter.of(rail)
                        .filter(Adapter::fasterAt1k)
                        .ifPresent(adapter -> findings.add(mtuQuirk(sender, rail, adapter)));
            }
        }
        return findings;
    }

    private static Finding mtuQuirk(Endpoint side, Rail rail, Adapter adapter) {
        Size used = Size.ofBytes(
                PortDefaults.framing(rail, side.rank().configuration()).mtu());
        String message = rail.name() + " is an " + adapter.model() + ", which is faster with an MTU of 1 KiB than of"
                + " 2 KiB, by an amount that was never published. Open MPI's default for it is " + adapter.mtu()
                + "; the times here are for " + used + " and count packet headers alone.";
        return Facts.blame(Finding.note(RuleId.MTU_QUIRK, message), null, rail);
    }
}
