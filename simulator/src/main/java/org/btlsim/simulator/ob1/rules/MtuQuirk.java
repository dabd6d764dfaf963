package org.btlsim.simulator.ob1.rules;

import java.util.ArrayList;
import java.util.List;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.engine.RailRule;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.ob1.btl.Adapter;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.striping.Side;
import org.btlsim.simulator.units.Size;

/** Points out an adapter that is faster with a smaller MTU. */
public final class MtuQuirk implements RailRule {
    @Override
    public List<Finding> check(Facts facts) {
        Side sender = facts.connection().sender();
        List<Finding> findings = new ArrayList<>();
        for (Rail rail : facts.connection().carriesMessages() ? sender.rails() : List.<Rail>of()) {
            if (sender.weight(rail) > 0) {
                Adapter.of(rail)
                        .filter(Adapter::fasterAt1k)
                        .ifPresent(adapter -> findings.add(note(facts, rail, adapter)));
            }
        }
        return findings;
    }

    private static Finding note(Facts facts, Rail rail, Adapter adapter) {
        Size used = Size.ofBytes(facts.trial().timing().framing(rail).mtu());
        String message = rail.name() + " is an " + adapter.model() + ", which is faster with an MTU of 1 KiB than of"
                + " 2 KiB, by an amount that was never published. Open MPI's default for it is " + adapter.mtu()
                + "; the times here are for " + used + " and count packet headers alone.";
        return Facts.blame(Finding.note(RuleId.MTU_QUIRK, message), null, rail);
    }
}
