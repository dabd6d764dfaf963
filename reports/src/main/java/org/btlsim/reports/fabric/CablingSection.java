package org.btlsim.reports.fabric;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.btlsim.reports.document.Document;
import org.btlsim.reports.document.Table;
import org.btlsim.simulator.fabric.pairs.GroupFlow;
import org.btlsim.simulator.fabric.pairs.SinglePoints;
import org.btlsim.simulator.fabric.pairs.Survey;
import org.btlsim.simulator.fabric.structure.Equipment;
import org.btlsim.simulator.fabric.structure.SwitchGroup;
import org.btlsim.simulator.fabric.topology.Roster;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.units.Bandwidth;
import org.btlsim.simulator.units.Link;

/** Oversubscription, maximum flows and single points of failure. */
final class CablingSection {
    private static final int MOST_ROWS = 20;
    private static final int MOST_RANGES = 3;
    private static final int MOST_LINKS = 8;

    private CablingSection() {}

    static void addTo(Document.Builder page, Survey survey) {
        List<SwitchGroup> named = survey.switchGroups().stream()
                .filter(group ->
                        !group.numbers().contains(survey.fabric().switches().unnamed()))
                .toList();
        if (!named.isEmpty()) {
            page.heading("Switches").table(switches(named));
            Table.Builder table = Table.builder().left("").right("");
            equipment(survey).forEach((name, count) -> table.row(name, count));
            page.heading("Equipment").table(table.build());
        }
        if (!survey.flows().isEmpty()) {
            String which = survey.fabric().classes().size() > GroupFlow.MOST_CLASSES
                    ? " Only the " + GroupFlow.MOST_CLASSES + " largest classes are given."
                    : "";
            page.heading("Maximum flow")
                    .paragraph(
                            "What all hosts of one class could send to another at once, with perfect routing. Within a class, its first half sends to its second."
                                    + which)
                    .table(flows(survey.flows()));
        }
        if (!named.isEmpty()) {
            addSinglePoints(page, survey.singlePoints());
        }
    }

    /** The counts that a price would be worked out from. */
    static Map<String, String> equipment(Survey survey) {
        Equipment equipment = Equipment.of(survey.structure());
        Map<String, String> counts = new LinkedHashMap<>();
        counts.put("Switches", Numbers.grouped(equipment.switches()));
        counts.put("Switch ports in use", Numbers.grouped(equipment.switchPorts()));
        counts.put("Most ports in use on one switch", Numbers.grouped(equipment.mostPorts()));
        counts.put("Cables", Numbers.grouped(equipment.hostCableCount() + equipment.switchCableCount()));
        addCables(counts, "Host ports and cables", equipment.hostCables());
        addCables(counts, "Cables between switches", equipment.switchCables());
        return counts;
    }

    private static void addCables(Map<String, String> counts, String what, Map<Optional<Link>, Long> byLink) {
        if (byLink.size() > MOST_LINKS) {
            counts.put(
                    what + ", " + byLink.size() + " rates",
                    Numbers.grouped(
                            byLink.values().stream().mapToLong(Long::longValue).sum()));
        } else {
            byLink.forEach((link, count) ->
                    counts.put(what + ", " + FabricWording.link(link.orElse(null)), Numbers.grouped(count)));
        }
    }

    private static Table switches(List<SwitchGroup> groups) {
        Table.Builder table = Table.builder()
                .caption(FabricWording.firstOf(MOST_ROWS, groups.size(), "most oversubscribed kinds"))
                .right("Tier", "Count", "Down, each", "Up, each", "Oversubscription")
                .left("Switches");
        groups.stream()
                .sorted(Comparator.comparingDouble(
                        group -> -group.oversubscription().orElse(0)))
                .limit(MOST_ROWS)
                .sorted(Comparator.comparingInt(SwitchGroup::tier)
                        .thenComparing(group -> group.numbers().get(0)))
                .forEach(group -> table.row(
                        Integer.toString(group.tier()),
                        Numbers.grouped(group.names().size()),
                        FabricWording.rate(group.down()),
                        Bandwidth.ofMbps(0).equals(group.up()) ? "-" : FabricWording.rate(group.up()),
                        FabricWording.ratio(group.oversubscription()),
                        Roster.inRanges(group.names(), MOST_RANGES)));
        return table.build();
    }

    private static Table flows(List<GroupFlow> flows) {
        Table.Builder table = Table.builder().left("Classes").right("Maximum flow", "Ports allow", "Share");
        for (GroupFlow flow : flows) {
            Bandwidth maximum = flow.maximum();
            Bandwidth ports = flow.ports();
            table.row(
                    FabricWording.between(flow.sender(), flow.receiver()),
                    FabricWording.rate(maximum),
                    FabricWording.rate(ports),
                    maximum == null || ports == null ? "-" : Numbers.wholePercent(maximum.over(ports)));
        }
        return table.build();
    }

    private static void addSinglePoints(Document.Builder page, SinglePoints points) {
        Table.Builder table = Table.builder()
                .caption(FabricWording.firstOf(MOST_ROWS, points.found().size(), "worst kinds"))
                .left("Part")
                .right("Count", "Pairs cut off by one")
                .left("Names");
        points.found().stream()
                .limit(MOST_ROWS)
                .forEach(point -> table.row(
                        point.kind().label(),
                        Numbers.grouped(point.names().size()),
                        Numbers.grouped(point.pairs()),
                        Roster.inRanges(point.names(), MOST_RANGES)));
        page.heading("Single points of failure").table(table.build());
        if (points.untried() > 0) {
            page.paragraph("The fabric is too irregular to try every part: " + Numbers.count(points.untried(), "switch")
                    + " or cables were left out. Try those with --fail.");
        } else if (points.found().isEmpty()) {
            page.paragraph("No one switch, or cable between switches, cuts off a pair of hosts.");
        }
    }
}
