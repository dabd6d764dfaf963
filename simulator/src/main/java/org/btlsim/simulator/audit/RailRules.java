package org.btlsim.simulator.audit;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.btlsim.simulator.fabric.pairs.HostPairs;
import org.btlsim.simulator.finding.Consequence;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.finding.Severity;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.mca.McaNames;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.JobSettings;
import org.btlsim.simulator.mca.setup.Setup;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.simulation.Simulation;
import org.btlsim.simulator.startup.OpenibFault;
import org.jspecify.annotations.Nullable;

/** Simulates each launch on the hardware, and joins the findings to those on the settings alone. */
public final class RailRules {
    /** The rules that guess at the rails from the settings, and that a simulation answers for certain. */
    private static final Set<RuleId> SETTLED_BY_HARDWARE = Set.of(
            RuleId.UNIT_MISMATCH,
            RuleId.RAIL_EXCLUDED_BY_LATENCY,
            RuleId.PINNING_TURNED_OFF,
            RuleId.LINKS_NOT_CONNECTED,
            RuleId.PORT_SKIPPED,
            RuleId.RAIL_CAP,
            RuleId.PUTS_BECOME_SENDS,
            RuleId.SIDE_EFFECT,
            RuleId.JOB_MAY_HANG);

    /** The simulation's ways of saying that a setting is at fault, without saying how. */
    private static final Set<RuleId> ECHOES = Set.of(
            RuleId.SETTING_IGNORED,
            RuleId.BTL_TURNED_OFF,
            RuleId.PARTLY_MODELLED,
            RuleId.UCX_NOT_USED,
            RuleId.INVALID_RECEIVE_QUEUES,
            RuleId.DOUBTFUL_RECEIVE_QUEUES);

    private static final Set<RuleId> NEED_TWO_HOSTS =
            Set.of(RuleId.NO_PATH, RuleId.DIFFERENT_SUBNETS, RuleId.PORT_DOWN);

    private static final Pattern STEERS_UCX =
            Pattern.compile(".*_(TLS|NET_DEVICES|RAILS|LANES|RATIO|RNDV_\\w+|PROTO_ENABLE)");

    private static final Set<RuleId> TURN_A_BTL_OFF = Set.of(
            RuleId.BTL_TURNED_OFF,
            RuleId.VALUE_REJECTED,
            RuleId.INVALID_RECEIVE_QUEUES,
            RuleId.INCLUDE_EXCLUDE_CONFLICT);

    private final Scenario hardware;
    private final AuditInput.Hardware given;
    private final HostPairs pairs;
    private final Map<List<Setting>, Simulation> simulations = new LinkedHashMap<>();
    private final Set<List<Setting>> maySpanHosts = new HashSet<>();

    RailRules(AuditInput.Hardware given, Setup setup) {
        this.hardware = given.scenario();
        this.given = given;
        this.pairs = new HostPairs(hardware);
        for (JobSettings job : setup.jobs()) {
            List<Setting> settings = sharedSettings(job);
            if (canSimulate(job)) {
                simulations.computeIfAbsent(settings, first -> simulate(settings, setup));
            }
            if (job.launch().hosts() != 1) {
                maySpanHosts.add(settings);
            }
        }
    }

    /** One unknown value, such as an interface list, could change everything. */
    private boolean canSimulate(JobSettings job) {
        return !hardware.groups().isEmpty()
                && job.winners().allMatch(entry -> entry.resolved() || !McaNames.isPointToPoint(entry.name()))
                && job.winners(Namespace.UCX)
                        .allMatch(entry -> entry.resolved()
                                || !STEERS_UCX.matcher(entry.name()).matches());
    }

    /** The simulation adds each host's own settings itself. */
    private static List<Setting> sharedSettings(JobSettings job) {
        return Stream.concat(job.winners(), job.winners(Namespace.UCX))
                .flatMap(winner -> job.rivalsOf(winner.namespace(), winner.name()).stream())
                .filter(entry -> entry.layer() != Layer.HOST && entry.resolved())
                .map(Entry::setting)
                .toList();
    }

    private Simulation simulate(List<Setting> settings, Setup setup) {
        Scenario scenario = hardware.withRelease(setup.release()).withOnly(settings);
        return pairs.worst(setup.ucx().map(scenario::withUcx).orElse(scenario));
    }

    Optional<Simulation> of(JobSettings job) {
        return canSimulate(job) ? Optional.ofNullable(simulations.get(sharedSettings(job))) : Optional.empty();
    }

    /** One cause gets one finding. */
    List<Finding> joinedTo(List<Finding> ofSettings) {
        boolean isSettled = simulations.values().stream()
                        .anyMatch(simulation -> !simulation.messages().isEmpty())
                && hardware.rails().anyMatch(rail -> rail.link() != null);
        UnusedPorts unused = new UnusedPorts(simulations.values(), given);
        Stream<Finding> ofPorts = given.findings().stream()
                .map(unused::weighed)
                .map(finding -> maySpanHosts.isEmpty() ? onOneHost(finding) : finding)
                .filter(finding -> finding.id() != RuleId.PORT_DOWN || !isDeadEnd(finding.rail()));
        List<Finding> kept = Stream.concat(ofSettings.stream(), ofPorts)
                .filter(finding -> simulations.isEmpty() || finding.id() != RuleId.JOB_CANNOT_START)
                .filter(finding -> !(isSettled && SETTLED_BY_HARDWARE.contains(finding.id())))
                // That note leaves open which PML wins, and the simulation knows.
                .filter(finding -> finding.id() != RuleId.NO_PATH || finding.isSerious() || simulations.isEmpty())
                .toList();
        Stream<Finding> ofRails = simulations.entrySet().stream()
                .flatMap(launch -> launch.getValue().findings().stream()
                        .map(finding -> maySpanHosts.contains(launch.getKey()) ? finding : onOneHost(finding)))
                .filter(finding -> kept.stream().noneMatch(cause -> explains(cause, finding)));
        return Stream.of(kept.stream().map(this::withCost), ofRails, pairs.leftOut().stream())
                .flatMap(part -> part)
                .toList();
    }

    private boolean isDeadEnd(Optional<String> rail) {
        return simulations.values().stream()
                .flatMap(simulation -> simulation.connection().deadEnds().stream())
                .anyMatch(end -> rail.equals(Optional.of(end.near().name())));
    }

    /** A simulation knows which rails go with a BTL, what that costs, and which value suits the hardware. */
    private Finding withCost(Finding cause) {
        return simulations.values().stream()
                .flatMap(simulation -> simulation.findings().stream())
                .filter(finding -> finding.id() == RuleId.BTL_TURNED_OFF && explains(cause, finding))
                .findFirst()
                .filter(finding -> TURN_A_BTL_OFF.contains(cause.id()))
                .map(finding -> cause.withMessage(finding.message()).withFix(betterFix(cause, finding)))
                .orElse(cause);
    }

    private static @Nullable Fix betterFix(Finding cause, Finding simulated) {
        Fix own = cause.cure().orElse(null);
        return simulated.cure().orElse(null) instanceof Fix.Settings tried
                        && !(own instanceof Fix.Edit edit && edit.isOnlyCure())
                ? tried
                : own;
    }

    private static Finding onOneHost(Finding finding) {
        boolean needsTwo = NEED_TWO_HOSTS.contains(finding.id())
                || finding.consequence().equals(Optional.of(Consequence.HANGS_ON_TWO_NODES));
        return needsTwo && finding.isSerious()
                ? finding.asNote().adding(" This launch is not affected, as its ranks stay on one host.")
                : finding;
    }

    private static boolean explains(Finding cause, Finding finding) {
        if (finding.id() == RuleId.NO_PATH || finding.id() == RuleId.JOB_CANNOT_START) {
            return cause.id() == finding.id() || cause.consequence().equals(Optional.of(Consequence.WILL_NOT_START));
        }
        if (cause.id() == RuleId.INCLUDE_EXCLUDE_CONFLICT && finding.id() == RuleId.BTL_TURNED_OFF) {
            // Each blames another of the two lists.
            return isOpenibList(cause) && isOpenibList(finding);
        }
        boolean isLoopback = finding.rail().equals(Optional.of("lo")) && cause.severity() == Severity.ERROR;
        return (ECHOES.contains(finding.id()) || cause.id() == finding.id() || isLoopback)
                && cause.place().equals(finding.place())
                && cause.parameter().equals(finding.parameter());
    }

    private static boolean isOpenibList(Finding finding) {
        return finding.parameter().filter(OpenibFault::isList).isPresent();
    }
}
