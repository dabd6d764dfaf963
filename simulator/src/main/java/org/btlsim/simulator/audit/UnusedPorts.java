package org.btlsim.simulator.audit;

import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.finding.Severity;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.mca.ComponentList;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.release.Pml;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.simulation.Simulation;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.striping.Idle;

/** What is wrong with a port cannot harm a job that does not use it, so it is only noted. */
final class UnusedPorts {
    private final Collection<Simulation> simulations;
    private final Map<String, String> bonds;
    private final Map<Place, List<String>> railsByPlace;

    UnusedPorts(Collection<Simulation> simulations, AuditInput.Hardware hardware) {
        this.simulations = simulations;
        this.bonds = hardware.bonds();
        this.railsByPlace = hardware.scenario()
                .rails()
                .collect(Collectors.groupingBy(Rail::place, Collectors.mapping(Rail::name, Collectors.toList())));
    }

    Finding weighed(Finding finding) {
        if (finding.id() == RuleId.RATE_MISSING) {
            // The files say too little, which is no fault of the job's.
            return finding.withSeverity(Severity.NOTE).withAdvice("add the output of ethtool or ibstat for it");
        }
        List<String> ports = finding.rail()
                .map(List::of)
                .or(() -> finding.place().map(railsByPlace::get))
                .orElse(List.of());
        if (ports.isEmpty() || !finding.isSerious() || !ports.stream().allMatch(this::isLeftOut)) {
            return finding;
        }
        String why = simulations.isEmpty() ? " Whether the job uses it is not known." : " This job does not use it.";
        return finding.withSeverity(Severity.NOTE).adding(why).withFix(null);
    }

    private boolean isLeftOut(String port) {
        return simulations.stream().allMatch(simulation -> leavesOut(simulation, port));
    }

    private boolean leavesOut(Simulation simulation, String port) {
        Connection connection = simulation.connection();
        List<String> names = List.of(port, bonds.getOrDefault(port, port));
        List<Optional<Idle>> uses = connection.sides().stream()
                .flatMap(side -> side.host().rails().stream()
                        .filter(rail -> names.contains(rail.name()) || names.contains(rail.wireName()))
                        .map(side::idle))
                .toList();
        if (uses.isEmpty()) {
            return isUnlisted(names.get(1), simulation.scenario().settings());
        }
        return connection.pml().isModelled()
                && uses.stream()
                        .allMatch(idle ->
                                idle.filter(why -> isUnwanted(why, connection)).isPresent());
    }

    /** UCX outranks an interface beside RDMA ports for being tcp, which no repair of it would change. */
    private static boolean isUnwanted(Idle idle, Connection connection) {
        return EnumSet.of(Idle.Reason.INTERFACE_LIST, Idle.Reason.TRANSPORT_LIST, Idle.Reason.NO_PEER)
                        .contains(idle.reason())
                || (idle.reason() == Idle.Reason.OUTRANKED && connection.pml().engine() == Pml.UCX);
    }

    /** A port that is down is no rail, so the lists themselves must tell whether it was meant to be one. */
    private static boolean isUnlisted(String port, List<Setting> settings) {
        return settings.stream().anyMatch(setting -> {
            List<String> entries = ComponentList.items(setting.text());
            boolean isNamed = entries.contains(port) || entries.contains(Rail.deviceOf(port));
            boolean includes = setting.name().matches("btl_\\w+_if_include|UCX_NET_DEVICES");
            return includes
                    ? !isNamed && !entries.contains("all") && !setting.text().startsWith("^")
                    : isNamed && setting.name().matches("btl_\\w+_if_exclude");
        });
    }
}
