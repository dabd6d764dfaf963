package org.btlsim.reports.fabric;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.btlsim.reports.document.Json;
import org.btlsim.reports.memory.BudgetSection;
import org.btlsim.simulator.fabric.Review;
import org.btlsim.simulator.fabric.pairs.ClassPair;
import org.btlsim.simulator.fabric.pairs.GroupFlow;
import org.btlsim.simulator.fabric.pairs.JudgedPairs;
import org.btlsim.simulator.fabric.pairs.RailPair;
import org.btlsim.simulator.fabric.pairs.SinglePoint;
import org.btlsim.simulator.fabric.pairs.Survey;
import org.btlsim.simulator.fabric.structure.Equipment;
import org.btlsim.simulator.fabric.structure.SwitchGroup;
import org.btlsim.simulator.fabric.topology.HostClass;
import org.btlsim.simulator.fabric.topology.Switches;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.text.NameRanges;
import org.btlsim.simulator.units.Link;

/** A review for programs. */
final class ReviewJson {
    private ReviewJson() {}

    /** A comparison adds findings of its own to the review's. */
    static void write(Json json, Review review, List<Finding> findings) {
        Survey survey = review.survey();
        json.text("openmpi", survey.fabric().scenario().release().toString()).texts("failed", review.failed());
        counts(json, survey);
        Review before = review.before();
        if (before != null) {
            json.object("before", fields -> counts(fields, before.survey()));
        }
        json.array("classes", survey.fabric().classes(), ReviewJson::hostClass)
                .array("class_pairs", survey.pairs(), (Json item, ClassPair pair) -> pair(item, pair, survey))
                .array("switches", switches(survey), ReviewJson::oneSwitch)
                .array("maximum_flows", survey.flows(), ReviewJson::flow)
                .array("single_points_of_failure", survey.singlePoints().found(), ReviewJson::singlePoint);
        BudgetSection.addTo(json, review.budgets());
        Equipment equipment = Equipment.of(survey.structure());
        json.object(
                "equipment",
                fields -> fields.number("switches", equipment.switches())
                        .number("switch_ports", equipment.switchPorts())
                        .number("host_cables", equipment.hostCableCount())
                        .number("switch_cables", equipment.switchCableCount()));
        json.findings(findings);
    }

    private static void counts(Json json, Survey survey) {
        json.number("hosts", survey.fabric().hostCount())
                .number("unreachable_pairs", survey.reachability().unreachablePairs())
                .number("stalled_pairs", survey.reachability().stalledPairs());
    }

    private static void hostClass(Json json, HostClass hosts) {
        json.text("name", hosts.label())
                .number("count", hosts.size())
                .text("hosts", String.join(",", new NameRanges(hosts.names(), hosts.size()).items()))
                .array("rails", hosts.rails(), ReviewJson::rail);
    }

    private static void rail(Json json, Rail rail) {
        Link link = rail.link();
        json.text("name", rail.name()).text("btl", rail.btl()).mbps("link_mbps", link == null ? null : link.rate());
    }

    private static void pair(Json json, ClassPair pair, Survey survey) {
        json.text("from", pair.sender().label())
                .text("to", pair.receiver().label())
                .number("pairs", pair.hostPairs())
                .number("cut_off_pairs", pair.cutOffPairs())
                .text("pml", pair.pml().isModelled() ? pair.pml().engine().component() : null)
                .mbps("throughput_mbps", pair.throughput())
                .mbps("all_ranks_mbps", pair.allRanksThroughput())
                .array(
                        "rails",
                        pair.railPairs(),
                        (Json item, RailPair railPair) -> item.text(
                                        "name", pair.near(railPair).name())
                                .text("btl", pair.near(railPair).btl())
                                .text("receiver_rail", pair.far(railPair).name())
                                .number("weight", railPair.weight())
                                .number("share", railPair.share()));
        JudgedPairs judged = survey.judged();
        Optional<ClassPair> standIn = judged.standInFor(pair);
        json.text(
                        "judged_as",
                        standIn.map(other -> FabricWording.between(other.sender(), other.receiver()))
                                .orElse(null))
                .findings(standIn.map(judged::findingsOf).orElse(List.of()).stream()
                        .map(judged::vetted)
                        .toList());
    }

    private static List<Map.Entry<String, SwitchGroup>> switches(Survey survey) {
        Switches all = survey.fabric().switches();
        Map<Integer, Map.Entry<String, SwitchGroup>> byNumber = new TreeMap<>();
        survey.switchGroups()
                .forEach(group ->
                        group.numbers().forEach(number -> byNumber.put(number, Map.entry(all.name(number), group))));
        byNumber.remove(all.unnamed());
        return List.copyOf(byNumber.values());
    }

    private static void oneSwitch(Json json, Map.Entry<String, SwitchGroup> entry) {
        SwitchGroup group = entry.getValue();
        json.text("name", entry.getKey())
                .number("tier", group.tier())
                .mbps("down_mbps", group.down())
                .mbps("up_mbps", group.up())
                .number("oversubscription", group.oversubscription().orElse(Double.NaN));
    }

    private static void flow(Json json, GroupFlow flow) {
        json.text("from", flow.sender().label())
                .text("to", flow.receiver().label())
                .mbps("mbps", flow.maximum())
                .mbps("ports_mbps", flow.ports());
    }

    private static void singlePoint(Json json, SinglePoint point) {
        json.text("kind", point.kind().label()).texts("names", point.names()).number("cut_off_pairs", point.pairs());
    }
}
