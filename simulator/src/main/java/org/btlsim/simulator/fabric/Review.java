package org.btlsim.simulator.fabric;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.btlsim.simulator.fabric.pairs.Peerings;
import org.btlsim.simulator.fabric.pairs.Survey;
import org.btlsim.simulator.fabric.rules.FabricRule;
import org.btlsim.simulator.fabric.structure.Structure;
import org.btlsim.simulator.fabric.topology.Fabric;
import org.btlsim.simulator.fabric.topology.HostClass;
import org.btlsim.simulator.fabric.topology.Rack;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.memory.MemoryBudget;
import org.btlsim.simulator.scenario.HostGroup;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.text.Groups;
import org.jspecify.annotations.Nullable;

/**
 * A whole fabric, judged.
 *
 * @param failed the parts that were taken out
 * @param before the review without those failures; null if there are none
 * @param findings the gravest first
 */
public record Review(
        Scenario asWritten,
        Survey survey,
        List<MemoryBudget> budgets,
        List<Finding> findings,
        List<String> failed,
        @Nullable Review before) {
    /** Reviews it without the named switches, hosts, rails ({@code host/rail}) and cables ({@code a..b}). */
    public static Review of(Scenario scenario, List<String> failed) {
        Fabric fabric = Fabric.of(scenario);
        Fabric left = fabric.without(failed);
        Peerings peerings = new Peerings(fabric.scenario());

        Structure intact = new Structure(fabric);
        Review whole = of(Survey.of(intact, intact, peerings), scenario, List.of(), null);
        return failed.isEmpty() ? whole : of(Survey.of(new Structure(left), intact, peerings), scenario, failed, whole);
    }

    private static Review of(Survey survey, Scenario scenario, List<String> failed, @Nullable Review before) {
        List<MemoryBudget> budgets = budgets(survey);
        Set<Finding> found = new LinkedHashSet<>(FabricRule.checkAll(survey).toList());
        budgets.stream()
                .flatMap(budget -> budget.findings().stream())
                .distinct()
                .sorted(Comparator.comparing(Finding::severity))
                .collect(Groups.by(Finding::id))
                .values()
                .forEach(alike -> found.addAll(FabricRule.capped(alike)));
        found.addAll(Fabric.assumptions(scenario));
        List<Finding> findings =
                found.stream().sorted(Comparator.comparing(Finding::severity)).toList();
        return new Review(scenario, survey, budgets, findings, List.copyOf(failed), before);
    }

    private static List<MemoryBudget> budgets(Survey survey) {
        List<MemoryBudget> budgets = new ArrayList<>();
        for (HostClass hosts : survey.fabric().classes()) {
            int openibRails = survey.pairs().stream()
                    .filter(pair -> pair.sender() == hosts && pair.pml().usesBtls())
                    .flatMap(pair -> pair.railPairs().stream().map(pair::near))
                    .filter(rail -> rail.kind().hasReceiveQueues())
                    .collect(Collectors.toSet())
                    .size();
            HostGroup first = hosts.first().group();
            Groups.of(hosts.racks(), rack -> rack.group().memory()).forEach((memory, racks) -> {
                Place place = racks.get(0).group().place();
                HostGroup all = new HostGroup(Rack.namesOf(racks), first.rails(), first.settings(), memory, place);
                MemoryBudget.of(survey.fabric().scenario(), all, openibRails).ifPresent(budgets::add);
            });
        }
        return budgets;
    }

    /** Those that the failures brought about or changed; all of them if nothing failed. */
    public List<Finding> newFindings() {
        Set<Finding> old = before == null ? Set.of() : Set.copyOf(before.findings());
        return findings.stream().filter(finding -> !old.contains(finding)).toList();
    }
}
