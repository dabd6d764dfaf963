package org.btlsim.simulator.fabric.topology;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.scenario.Address;
import org.btlsim.simulator.scenario.HostGroup;
import org.btlsim.simulator.scenario.Scenario;
import org.jspecify.annotations.Nullable;

/** The working hosts of a scenario and the switches between them. Hosts keep their numbers when others fail. */
public final class Fabric {
    /** Like hosts in more subnets than this are one class, since a class for each would bury the review. */
    private static final int MOST_SUBNETS_APART = 8;

    private final Scenario scenario;
    private final Switches switches;
    private final List<Rack> racks;
    private final List<HostClass> classes = new ArrayList<>();
    private final Set<String> routedShapes;
    private final Map<String, HostClass> classByKey = new LinkedHashMap<>();

    /** Classes keep the letters that they had before a failure, if there was one. */
    private Fabric(Scenario scenario, Switches switches, List<Rack> racks, @Nullable Fabric before) {
        this.scenario = scenario;
        this.switches = switches;
        this.racks = List.copyOf(racks);
        this.routedShapes = routedShapes(racks);
        if (before != null) {
            routedShapes.addAll(before.routedShapes);
        }
        classify(before == null ? Map.of() : before.classByKey);
    }

    private static Set<String> routedShapes(List<Rack> racks) {
        Set<String> kinds = new HashSet<>();
        Map<String, Integer> kindsByShape = new HashMap<>();
        Set<String> routed = new HashSet<>();
        for (Rack rack : racks) {
            if (kinds.add(rack.kind()) && kindsByShape.merge(rack.shape(), 1, Integer::sum) > MOST_SUBNETS_APART) {
                routed.add(rack.shape());
            }
        }
        return routed;
    }

    private void classify(Map<String, HostClass> earlier) {
        Map<String, List<Rack>> byKey = new LinkedHashMap<>();
        int nextLetter = 0;
        for (Map.Entry<String, HostClass> old : earlier.entrySet()) {
            byKey.put(old.getKey(), new ArrayList<>());
            nextLetter = old.getValue().letter() + 1;
        }
        for (Rack rack : racks) {
            byKey.computeIfAbsent(keyOf(rack), unused -> new ArrayList<>()).add(rack);
        }
        for (Map.Entry<String, List<Rack>> alike : byKey.entrySet()) {
            if (!alike.getValue().isEmpty()) {
                HostClass old = earlier.get(alike.getKey());
                HostClass hostClass = new HostClass(
                        classes.size(),
                        old == null ? nextLetter++ : old.letter(),
                        alike.getValue(),
                        routedShapes.contains(alike.getKey()));
                classes.add(hostClass);
                classByKey.put(alike.getKey(), hostClass);
            }
        }
    }

    private String keyOf(Rack rack) {
        return routedShapes.contains(rack.shape()) ? rack.shape() : rack.kind();
    }

    public static Fabric of(Scenario scenario) {
        Switches switches = Switches.of(scenario);
        List<Rack> racks = new ArrayList<>();
        List<Address> named = Networks.namedIn(scenario);
        int firstHost = 0;
        for (HostGroup group : scenario.groups()) {
            racks.add(new Rack(group, firstHost, switches, named));
            firstHost += group.names().size();
        }
        // Choosing a release reads every rail, so it is done once.
        return new Fabric(scenario.withRelease(scenario.release()), switches, racks, null);
    }

    /** Says which release was taken, if the scenario names none, or why the one that it names is not certain. */
    public static List<Finding> assumptions(Scenario asWritten) {
        return asWritten.openmpi() != null
                ? asWritten.release().caveat().stream()
                        .map(caveat -> Finding.note(RuleId.RELEASE_APPROXIMATED, caveat))
                        .toList()
                : List.of(Finding.note(
                        RuleId.RELEASE_ASSUMED,
                        "No release is given, so the fabric runs Open MPI " + asWritten.release()
                                + ". Pick another with --openmpi."));
    }

    /** Without the named switches, hosts, rails ({@code host/rail}) and cables ({@code a..b}). */
    public Fabric without(List<String> names) {
        return names.isEmpty() ? this : without(Failures.named(names, this));
    }

    public Fabric without(Failures failures) {
        List<Rack> left = racks.stream()
                .flatMap(rack -> failures.remainsOf(rack, switches).stream())
                .toList();
        return new Fabric(scenario, switches.without(failures::takesOut), left, this);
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

    /** That many of the largest classes, in their own order. */
    public List<HostClass> largestClasses(int most) {
        return classes.stream()
                .sorted(Comparator.comparingInt(HostClass::size).reversed())
                .limit(most)
                .sorted(Comparator.comparingInt(HostClass::index))
                .toList();
    }

    public HostClass classOf(Rack rack) {
        return requireNonNull(classByKey.get(keyOf(rack)));
    }

    /** Those that have not failed. */
    public int hostCount() {
        return Rack.hostCount(racks);
    }
}
