package org.btlsim.simulator.fabric.traffic;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.btlsim.simulator.fabric.topology.Roster;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.finding.Severity;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.text.ShellWords;
import org.jspecify.annotations.Nullable;

/** Why a flow has no finish time. */
enum Obstacle {
    FAILED_HOST(Severity.NOTE, RuleId.UNREACHABLE_HOSTS, "a host at one end has failed"),
    CANNOT_START(Severity.NOTE, RuleId.TRAFFIC_NOT_MODELLED, "the job does not start"),
    NO_RAIL(Severity.ERROR, RuleId.UNREACHABLE_HOSTS, "Open MPI has no working rail in common between the hosts"),
    NO_PATH(Severity.ERROR, RuleId.UNREACHABLE_HOSTS, "no cables join the hosts on the rails that Open MPI picks"),
    RAIL_WITHOUT_PATH(Severity.ERROR, RuleId.RAIL_WITHOUT_PATH, "Open MPI puts a stripe on a rail that no cables join"),
    NOT_STRIPED(
            Severity.WARNING,
            RuleId.TRAFFIC_NOT_MODELLED,
            "neither ob1 nor UCX carries the job, and btlsim models no other PML"),
    UNKNOWN_RATE(Severity.WARNING, RuleId.LINK_UNKNOWN, "the time depends on a link whose rate is unknown");

    private final Severity severity;
    private final RuleId rule;
    private final String reason;

    Obstacle(Severity severity, RuleId rule, String reason) {
        this.severity = severity;
        this.rule = rule;
        this.reason = reason;
    }

    /** One finding for each obstacle that some flow meets. */
    static List<Finding> findings(@Nullable Obstacle[] byFlow, Flows flows) {
        Map<Obstacle, BitSet> met = new TreeMap<>();
        for (int flow = 0; flow < byFlow.length; flow++) {
            Obstacle obstacle = byFlow[flow];
            if (obstacle != null) {
                met.computeIfAbsent(obstacle, unused -> new BitSet()).set(flow);
            }
        }
        return met.entrySet().stream()
                .map(entry -> entry.getKey().finding(entry.getValue(), flows))
                .toList();
    }

    private Finding finding(BitSet stopped, Flows flows) {
        int count = stopped.cardinality();
        Finding finding = Finding.of(
                severity,
                rule,
                Numbers.count(count, "flow") + " from " + names(stopped.stream().map(flows::from), flows) + " to "
                        + names(stopped.stream().map(flows::to), flows) + (count == 1 ? " has" : " have")
                        + " no finish time: " + reason + ".");
        int first = stopped.nextSetBit(0);
        return this != NO_RAIL
                ? finding
                : finding.withAdvice("see why with simulate --from "
                        + ShellWords.quote(flows.hosts().name(flows.from(first))) + " --to "
                        + ShellWords.quote(flows.hosts().name(flows.to(first))));
    }

    private static String names(IntStream hosts, Flows flows) {
        return Roster.inBrief(
                hosts.distinct().sorted().mapToObj(flows.hosts()::name).toList());
    }
}
