package org.btlsim.simulator.simulation;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.engine.RailRule;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.striping.Idle;
import org.btlsim.simulator.striping.Side;

/** Gives the reason for each rail that selection leaves out. */
final class IdleRail implements RailRule {
    @Override
    public List<Finding> check(Facts facts) {
        Map<String, Finding> byRail = new LinkedHashMap<>();
        Connection connection = facts.connection();
        for (Side side : connection.starts() ? connection.sides() : List.<Side>of()) {
            boolean sending = side == connection.sender();
            for (Rail rail : side.rails()) {
                Optional<Idle> idle = side.idle(rail).filter(found -> found.reason() != Idle.Reason.LOST);
                if (idle.isPresent() && !hasRoute(sending ? connection : connection.reversed(), rail)) {
                    String subject =
                            rail.name() + (sending ? "" : " of " + side.host().name());
                    // The side that leaves a rail out has the reason; the other only misses its counterpart.
                    if (sending
                            || !byRail.containsKey(rail.name())
                            || isOwnChoice(connection.sender(), rail, idle.get())) {
                        byRail.put(rail.name(), finding(subject, rail, idle.get()));
                    }
                }
            }
        }
        return List.copyOf(byRail.values());
    }

    private static boolean isOwnChoice(Side sender, Rail rail, Idle receivers) {
        return receivers.reason() != Idle.Reason.NO_PEER
                && sender.idle(rail).map(Idle::reason).equals(Optional.of(Idle.Reason.NO_PEER));
    }

    /** A rail that the engine does not open may still be the wire of another. */
    private static boolean hasRoute(Connection connection, Rail rail) {
        return connection.routes().stream()
                .anyMatch(route -> route.weight() > 0 && route.near().name().equals(rail.name()));
    }

    private static Finding finding(String subject, Rail rail, Idle idle) {
        String message = subject + " is idle: " + idle.why() + ".";
        Finding finding = idle.reason() == Idle.Reason.NOT_IN_RELEASE
                ? Finding.error(RuleId.BTL_NOT_IN_RELEASE, message)
                : Finding.note(RuleId.IDLE_RAIL, message);
        return Facts.blame(finding, idle.setting(), rail);
    }
}
