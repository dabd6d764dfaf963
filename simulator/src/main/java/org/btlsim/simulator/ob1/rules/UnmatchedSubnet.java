package org.btlsim.simulator.ob1.rules;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.engine.RailRule;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.ob1.Endpoint;
import org.btlsim.simulator.ob1.Ob1Connection;
import org.btlsim.simulator.ob1.btl.UnmatchedNetwork;
import org.btlsim.simulator.scenario.Address;

/** Finds a network in an interface list that none of a host's interfaces lies in. */
public final class UnmatchedSubnet implements RailRule {
    @Override
    public List<Finding> check(Facts facts) {
        Map<Address, Finding> byNetwork = new LinkedHashMap<>();
        if (facts.connection().starts()) {
            for (Endpoint side : Ob1Connection.of(facts.connection()).endpoints()) {
                for (UnmatchedNetwork entry : side.rank().selection().unmatchedNetworks()) {
                    byNetwork.putIfAbsent(entry.network(), report(entry, side, facts));
                }
            }
        }
        return List.copyOf(byNetwork.values());
    }

    private static Finding report(UnmatchedNetwork entry, Endpoint side, Facts facts) {
        String message = "No interface of " + side.host().name() + " is in " + entry.network()
                + ". Open MPI warns and drops that entry of " + entry.list().name();
        // A list for unlike hosts names the networks of them all.
        boolean isOfOtherHosts = facts.scenario()
                .rails()
                .anyMatch(rail -> rail.address() != null && entry.network().contains(rail.address()));
        Finding finding;
        if (entry.emptiesIncludeList()) {
            finding = warning(message + ", and with the list empty it uses every interface.", side);
        } else if (entry.list().name().endsWith("_include") && !isOfOtherHosts) {
            finding = warning(message + ", so the job has one rail fewer than the list names.", side);
        } else {
            finding = Finding.note(RuleId.UNMATCHED_SUBNET, message + ".");
        }
        return Facts.blame(finding, entry.list(), null);
    }

    private static Finding warning(String message, Endpoint side) {
        String networks = side.host().rails().stream()
                .flatMap(rail ->
                        side.host().addressOn(rail).stream().map(own -> own.network() + " (" + rail.name() + ")"))
                .collect(Collectors.joining(", "));
        return Finding.silentlyWrong(RuleId.UNMATCHED_SUBNET, message)
                .withAdvice("name the network of an interface's first address: " + networks);
    }
}
