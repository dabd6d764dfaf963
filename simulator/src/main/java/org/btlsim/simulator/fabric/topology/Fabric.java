package org.btlsim.simulator.fabric.topology;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.scenario.HostGroup;
import org.btlsim.simulator.scenario.Scenario;

/** The working hosts of a scenario and the switches between them. Hosts keep their numbers when others fail. */
public final class Fabric {
    private final Scenario scenario;
    private final Switches switches;
    private final List<Rack> racks;
    private final List<HostClass> classes = new ArrayList<>();
    private final Map<String, HostClass> classByKind = new LinkedHashMap<>();

    private Fabric(Scenario scenario, Switches switches, List<Rack> racks, Map<String, HostClass> earlier) {
        this.scenario = scenario;
        this.switches = switches;
        this.racks = List.copyOf(racks);
        Map<String, List<Rack>> byKind = new LinkedHashMap<>();
        int nextLetter = 0;
        for (HostClass old : earlier.values()) {
            byKind.put(old.kind(), new ArrayList<>());
            nextLetter = old.letter() + 1;
        }
        for (Rack rack : racks) {
            byKind.computeIfAbsent(rack.kind(), unused -> new ArrayList<>()).add(rack);
        }
        for (List<Rack> alike : byKind.values()) {
            if (!alike.isEmpty()) {
                HostClass old = earlier.get(alike.get(0).kind());
                HostClass hostClass = new HostClass(classes.size(), old == null ? nextLetter++ : old.letter(), alike);
                classes.add(hostClass);
                classByKind.put(hostClass.kind(), hostClass);
            }
        }
    }

    public static Fabric of(Scenario scenario) {
        Switches switches = Switches.of(scenario);
        List<Rack> racks = new ArrayList<>();
        int firstHost = 0;
        for (HostGroup group : scenario.groups()) {
            racks.add(new Rack(group, firstHost, switches));
            firstHost += group.names().size();
        }
        // Choosing a release reads every rail, so it is done once.
        return new Fabric(scenario.withRelease(scenario.release()), switches, racks, Map.of());
    }

    /** Says which release was taken, if the scenario names none. */
    public static List<Finding> assumptions(Scenario asWritten) {
        return asWritten.openmpi() != null
                ? List.of()
                : List.of(Finding.note(
                        "release-assumed",
                        "No release is given, so the fabric runs Open MPI " + asWritten.release()
                                + ". Pick another with --openmpi."));
    }

    /** Without the named switches, hosts, rails ({@code host/rail}) and cables ({@code a..b}). */
    public Fabric without(List<String> names) {
        return names.isEmpty() ? this : without(Failures.named(names, this));
    }

    public Fabric without(Failures failures) {
        List<Rack> left = new ArrayList<>();
        for (Rack rack : racks) {
            left.addAll(failures.remainsOf(rack, switches));
        }
        return new Fabric(scenario, switches.without(failures::takesOut), left, classByKind);
    }

    /** As it was written, without any failure, but with its release chosen. */
    public Scenario scenario() {
        return scenario;
    }

    public Switches switches() {
        return switches;
    }

    public List<Rack> racks() {
        return racks;
    }

    public List<HostClass> classes() {
        return Collections.unmodifiableList(classes);
    }

    public HostClass classOf(Rack rack) {
        return requireNonNull(classByKind.get(rack.kind()));
    }

    /** Those that have not failed. */
    public int hostCount() {
        return classes.stream().mapToInt(HostClass::size).sum();
    }
}
