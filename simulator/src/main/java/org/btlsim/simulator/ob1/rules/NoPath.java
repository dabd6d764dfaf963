package org.btlsim.simulator.ob1.rules;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.engine.RailRule;
import org.btlsim.simulator.finding.Consequence;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.ob1.moves.Ob1Move;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.striping.Idle;
import org.btlsim.simulator.striping.Side;
import org.jspecify.annotations.Nullable;

/** Finds two ranks that no BTL joins. */
public final class NoPath implements RailRule {
    @Override
    public List<Finding> check(Facts facts) {
        Connection connection = facts.connection();
        if (!connection.starts() || connection.hasPath()) {
            return List.of();
        }
        boolean lacksInterfaces = lacksInterfaces(connection);
        String message = "No BTL connects " + connection.from() + " and "
                + connection.to()
                + (lacksInterfaces
                        ? " over these RDMA ports. Real hosts nearly always have an IP interface too, and ob1 then runs the job"
                                + " over TCP, far more slowly; add the interface as a rail to see that. Without one, the job aborts."
                        : ", so the job aborts at the first message between them.");
        // To turn on a BTL is poor advice where a fault keeps UCX from the ports.
        Finding finding = Finding.error(RuleId.NO_PATH, message)
                .withConsequence(lacksInterfaces ? null : Consequence.ABORTS_ON_TWO_NODES)
                .withFix(lacksInterfaces && connection.pml().ucxAside() != null ? null : fix(facts));
        List<Rail> rails = connection.sender().host().rails();
        return List.of(blamedOnSetting(finding, connection.sender())
                .or(() -> blamedOnSetting(finding, connection.receiver()))
                .orElse(finding.at(rails.isEmpty() ? null : rails.get(0).place())));
    }

    /** Whether only RDMA ports are described, while tcp would take any interface. */
    private static boolean lacksInterfaces(Connection connection) {
        return !connection.isOnOneHost()
                && connection.sides().stream()
                        .allMatch(side -> side.configuration().components("btl").allows(Rail.BTL_OF_INTERFACE)
                                && side.rails().stream()
                                        .allMatch(rail -> rail.hardwareOnly()
                                                && rail.isRdma()
                                                && side.idle(rail)
                                                        .filter(idle -> idle.reason() != Idle.Reason.NO_PEER)
                                                        .isPresent()));
    }

    /** A setting is the cause only if the rank kept no rail, since one that it kept failed for want of a partner. */
    private static Optional<Finding> blamedOnSetting(Finding finding, Side side) {
        Finding blamed = null;
        for (Rail rail : side.rails()) {
            Idle idle = side.idle(rail).orElse(null);
            if (idle == null || idle.reason() == Idle.Reason.NO_PEER) {
                return Optional.empty();
            } else if (blamed == null && idle.setting() != null) {
                String cause = " On " + side.host().name() + ", " + rail.name() + " is idle: " + idle.why() + ".";
                blamed = Facts.blame(finding.adding(cause), idle.setting(), null);
            }
        }
        return Optional.ofNullable(blamed);
    }

    /** What start-up lost, or the switch that leaves uct off by default. */
    private static @Nullable Fix fix(Facts facts) {
        for (Map<String, String> settings : List.of(
                Ob1Move.RESTORE_RAILS.settingsFor(facts.trial()),
                Map.of("btl_uct_memory_domains", "all"),
                Map.of("btl_uct_memory_domains", "."))) {
            if (facts.trial().and(settings).connection().carriesMessages()) {
                return new Fix.Settings(settings);
            }
        }
        return null;
    }
}
