package org.btlsim.reports.fabric;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import org.btlsim.reports.document.Colour;
import org.btlsim.reports.document.Diagram;
import org.btlsim.reports.document.Diagram.Edge;
import org.btlsim.reports.document.Diagram.Node;
import org.btlsim.simulator.fabric.pairs.Survey;
import org.btlsim.simulator.fabric.structure.RackPort;
import org.btlsim.simulator.fabric.structure.SlowCables;
import org.btlsim.simulator.fabric.structure.Structure;
import org.btlsim.simulator.fabric.structure.SwitchGroup;
import org.btlsim.simulator.fabric.topology.Cable;
import org.btlsim.simulator.fabric.topology.HostClass;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.text.Groups;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.units.Link;
import org.jspecify.annotations.Nullable;

/** The fabric with one box for each class of hosts and each kind of switch, so that its size does not show. */
final class TopologyDiagram {
    private static final int MOST_IN_TIER = 8;
    private static final int MOST_KINDS = 12;
    private static final String OTHER_HOSTS = "other hosts";

    /** The cables that one line stands for. */
    private record CableBundle(String from, String to, Colour colour, boolean degraded) {}

    private final Survey survey;
    private final List<Node> boxes = new ArrayList<>();
    private final List<HostClass> shownClasses;
    private final Map<Integer, String> boxOfSwitch = new HashMap<>();
    private final List<String> networks;

    /** For each line, how many of its cables have each link. */
    private final Map<CableBundle, Map<String, Integer>> lines = new LinkedHashMap<>();

    private TopologyDiagram(Survey survey) {
        this.survey = survey;
        List<HostClass> classes = survey.fabric().classes();
        this.shownClasses =
                survey.fabric().largestClasses(classes.size() > MOST_IN_TIER ? MOST_IN_TIER - 1 : MOST_IN_TIER);
        this.networks = classes.stream()
                .flatMap(hosts -> hosts.rails().stream())
                .map(TopologyDiagram::networkOf)
                .distinct()
                .toList();
    }

    static Diagram of(Survey survey) {
        return of(survey, "Topology by class");
    }

    static Diagram of(Survey survey, String title) {
        return new TopologyDiagram(survey).draw(title);
    }

    private Diagram draw(String title) {
        addHosts();
        addSwitches();
        addSwitchCables(addHostCables());
        List<Diagram.Key> legend = new ArrayList<>();
        networks.forEach(network -> legend.add(new Diagram.Key(colourOf(network), network)));
        if (lines.keySet().stream().anyMatch(CableBundle::degraded)) {
            legend.add(new Diagram.Key(Colour.ALERT, "slower than the cables beside it"));
        }
        List<Edge> edges = new ArrayList<>();
        lines.forEach((line, cablesByLink) -> edges.add(edge(line, cablesByLink)));
        return new Diagram(title, boxes, edges, legend);
    }

    private void addHosts() {
        int others = survey.fabric().hostCount();
        for (HostClass hosts : shownClasses) {
            String count = hosts.label() + ": " + Numbers.count(hosts.size(), "host");
            boxes.add(new Node(hosts.label(), 0, List.of(count, FabricWording.tag(hosts.names()))));
            others -= hosts.size();
        }
        if (others > 0) {
            String classes = "in " + (survey.fabric().classes().size() - shownClasses.size()) + " more classes";
            boxes.add(new Node(OTHER_HOSTS, 0, List.of(Numbers.count(others, "host"), classes)));
        }
    }

    /** A box for each kind. Scattered faults make too many kinds, and then a box holds a whole tier of one network. */
    private void addSwitches() {
        Structure structure = survey.structure();
        Map<Integer, Long> kindsByTier =
                survey.switchGroups().stream().collect(Collectors.groupingBy(SwitchGroup::tier, Collectors.counting()));
        if (kindsByTier.values().stream().allMatch(kinds -> kinds <= MOST_IN_TIER)
                && survey.switchGroups().size() <= MOST_KINDS) {
            for (SwitchGroup group : survey.switchGroups()) {
                OptionalDouble ratio = group.oversubscription();
                addBox(group.numbers(), ratio.isPresent() ? ", " + FabricWording.ratio(ratio) : "");
            }
            return;
        }
        boolean fewNetworks =
                structure.inUse().map(structure.islands()::of).distinct().count() <= MOST_IN_TIER;
        structure
                .inUse()
                .boxed()
                .collect(Groups.by(number -> List.of(
                        structure.tier(number),
                        fewNetworks ? structure.islands().of(number) : 0)))
                .values()
                .forEach(numbers -> addBox(numbers, ""));
    }

    private void addBox(List<Integer> numbers, String remark) {
        String id = "switch " + numbers.get(0);
        List<String> names =
                numbers.stream().map(survey.fabric().switches()::name).toList();
        boolean isUnnamed = numbers.equals(List.of(survey.fabric().switches().unnamed()));
        String count = isUnnamed ? "sets no limit" : Numbers.count(numbers.size(), "switch") + remark;
        boxes.add(new Node(id, survey.structure().tier(numbers.get(0)), List.of(FabricWording.tag(names), count)));
        numbers.forEach(number -> boxOfSwitch.put(number, id));
    }

    private Map<Integer, Colour> addHostCables() {
        Structure structure = survey.structure();
        Set<RackPort> slow = SlowCables.toHosts(structure).stream()
                .map(SlowCables.ToHosts::port)
                .collect(Collectors.toSet());
        Map<Integer, Colour> colourOfIsland = new HashMap<>();
        structure.ports().forEach(port -> {
            HostClass hosts = survey.fabric().classOf(port.rack());
            Colour colour = colourOf(networkOf(port.rail()));
            colourOfIsland.putIfAbsent(structure.islands().of(port.switchNumber()), colour);
            String from = shownClasses.contains(hosts) ? hosts.label() : OTHER_HOSTS;
            count(
                    new CableBundle(from, boxOf(port.switchNumber()), colour, slow.contains(port)),
                    port.rail().link(),
                    port.count());
        });
        return colourOfIsland;
    }

    private void addSwitchCables(Map<Integer, Colour> colourOfIsland) {
        Structure structure = survey.structure();
        Set<Integer> slow = SlowCables.betweenSwitches(structure).stream()
                .map(found -> found.cable().id())
                .collect(Collectors.toSet());
        for (Cable cable : structure.switches().cables()) {
            String one = boxOf(cable.a());
            String other = boxOf(cable.b());
            Colour colour = colourOfIsland.getOrDefault(structure.islands().of(cable.a()), Colour.NEUTRAL);
            int order = one.compareTo(other);
            if (order != 0) {
                count(
                        new CableBundle(
                                order < 0 ? one : other, order < 0 ? other : one, colour, slow.contains(cable.id())),
                        cable.link(),
                        1);
            }
        }
    }

    private void count(CableBundle line, @Nullable Link link, int cables) {
        lines.computeIfAbsent(line, unused -> new LinkedHashMap<>())
                .merge(FabricWording.link(link), cables, Integer::sum);
    }

    private static Edge edge(CableBundle line, Map<String, Integer> cablesByLink) {
        int cables = cablesByLink.values().stream().mapToInt(Integer::intValue).sum();
        String label = Numbers.grouped(cables) + " × "
                + (cablesByLink.size() == 1 ? cablesByLink.keySet().iterator().next() : "mixed");
        return new Edge(line.from(), line.to(), line.degraded() ? Colour.ALERT : line.colour(), line.degraded(), label);
    }

    private String boxOf(int number) {
        return requireNonNull(boxOfSwitch.get(number));
    }

    private static String networkOf(Rail rail) {
        return rail.isReserved() ? rail.role().label() : FabricWording.kind(rail);
    }

    private Colour colourOf(String network) {
        return Colour.of(networks.indexOf(network));
    }
}
