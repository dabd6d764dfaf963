package org.btlsim.simulator.fabric.rules;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.btlsim.simulator.fabric.pairs.Survey;
import org.btlsim.simulator.fabric.structure.RackPort;
import org.btlsim.simulator.fabric.structure.Structure;
import org.btlsim.simulator.fabric.topology.Rack;
import org.btlsim.simulator.fabric.topology.Roster;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.finding.Severity;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.text.Numbers;

/** Hosts with fewer rails of a BTL than their neighbours: those on one switch, or those named alike. Rails for
 * management or storage do not count.
 */
final class MissingRail implements FabricRule {
    private static final Pattern LAST_NUMBER = Pattern.compile("\\d+(?=\\D*$)");

    /**
     * What some racks lack.
     *
     * @param unusual whether fewer of the neighbours lack it than have it
     */
    private record Lack(String rails, boolean unusual) {}

    private final Map<Rack, Map<String, Lack>> lacks = new LinkedHashMap<>();

    @Override
    public List<Finding> check(Survey survey) {
        Structure structure = survey.asWritten();
        structure
                .inUse()
                .forEach(number -> structure.portsAt(number).stream()
                        .filter(port -> !port.rail().isReserved())
                        .collect(Collectors.groupingBy(
                                port -> port.rail().btl(),
                                TreeMap::new,
                                Collectors.mapping(RackPort::rack, Collectors.toCollection(LinkedHashSet::new))))
                        .forEach(this::compare));
        Set<String> btls = new TreeSet<>();
        structure.fabric().classes().forEach(hosts -> hosts.rails().forEach(rail -> btls.add(rail.btl())));
        structure.fabric().racks().stream()
                .collect(Collectors.groupingBy(rack -> stem(rack.names().get(0)), TreeMap::new, Collectors.toList()))
                .values()
                .forEach(namedAlike -> btls.forEach(btl -> compare(btl, namedAlike)));
        Map<Lack, List<Rack>> racksByLack = new LinkedHashMap<>();
        lacks.forEach((rack, byBtl) -> byBtl.values()
                .forEach(lack -> racksByLack
                        .computeIfAbsent(lack, unused -> new ArrayList<>())
                        .add(rack)));
        return FabricRule.capped(racksByLack.entrySet().stream()
                .map(entry -> finding(entry.getKey(), entry.getValue()))
                .toList());
    }

    private void compare(String btl, Collection<Rack> neighbours) {
        NavigableMap<Integer, List<Rack>> byRailCount = neighbours.stream()
                .collect(Collectors.groupingBy(rack -> railsOf(rack, btl).size(), TreeMap::new, Collectors.toList()));
        byRailCount.headMap(byRailCount.lastKey()).forEach((count, lacking) -> {
            List<Rack> having =
                    Collections.max(byRailCount.tailMap(count + 1).values(), Comparator.comparingInt(Rack::hostCount));
            boolean unusual = Rack.hostCount(lacking) < Rack.hostCount(having);
            for (Rack rack : lacking) {
                Lack lack = new Lack(missing(railsOf(having.get(0), btl), railsOf(rack, btl)), unusual);
                lacks.computeIfAbsent(rack, unused -> new TreeMap<>())
                        .merge(btl, lack, (old, next) -> old.unusual() ? old : next);
            }
        });
    }

    /** Under other names, it is not known which rail is the missing one. */
    private static String missing(List<String> theirs, List<String> own) {
        return theirs.containsAll(own)
                ? String.join(
                        " and ",
                        theirs.stream().filter(rail -> !own.contains(rail)).toList())
                : Numbers.count(theirs.size() - own.size(), "rail") + " of " + String.join(" and ", theirs);
    }

    private static List<String> railsOf(Rack rack, String btl) {
        return rack.rails().stream()
                .filter(rail -> rail.btl().equals(btl) && !rail.isReserved())
                .map(Rail::name)
                .toList();
    }

    /** The name without the number that ends it, or that only a suffix such as -ib follows. */
    private static String stem(String name) {
        return LAST_NUMBER.matcher(name).replaceFirst("");
    }

    private static Finding finding(Lack lack, List<Rack> racks) {
        List<String> hosts = Rack.namesOf(racks);
        return Finding.of(
                        lack.unusual() ? Severity.WARNING : Severity.NOTE,
                        RuleId.MISSING_RAIL,
                        (lack.unusual() ? Roster.inDetail(hosts) : Roster.inBrief(hosts))
                                + (hosts.size() == 1 ? " lacks " : " lack ") + lack.rails() + ", which "
                                + (lack.unusual() ? "most" : "some")
                                + " of the hosts on the same switch or of the same name have. Open MPI uses what is left without a word.")
                .at(racks.get(0).group().place())
                .withAdvice(lack.unusual() ? "check the adapter, its cable and the state of its port" : null);
    }
}
