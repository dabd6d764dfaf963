package org.btlsim.reports.fabric;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.btlsim.reports.document.Table;
import org.btlsim.simulator.fabric.pairs.ClassPair;
import org.btlsim.simulator.fabric.pairs.GroupFlow;
import org.btlsim.simulator.fabric.pairs.Survey;
import org.btlsim.simulator.text.Numbers;

/** The figures of a fabric before and after a failure. */
final class FailureChanges {
    private FailureChanges() {}

    /** The counts of hosts and pairs always; the other figures only where they differ. */
    static Table between(Survey before, Survey after) {
        Map<String, String> old = figures(before);
        Map<String, String> now = figures(after);
        List<String> same = old.keySet().stream()
                .filter(name -> Objects.equals(old.get(name), now.get(name)))
                .toList();
        same.forEach(old::remove);
        same.forEach(now::remove);
        Table.Builder table = Table.builder().left("").right("Before", "After");
        FabricWording.addSideBySide(table, counts(before), counts(after));
        FabricWording.addSideBySide(table, old, now);
        return table.build();
    }

    static Map<String, String> counts(Survey survey) {
        Map<String, String> counts = new LinkedHashMap<>();
        counts.put("Working hosts", Numbers.grouped(survey.fabric().hostCount()));
        counts.put("Pairs without a path", Numbers.grouped(survey.reachability().unreachablePairs()));
        counts.put(
                "Pairs with a rail that has no path",
                Numbers.grouped(survey.reachability().stalledPairs()));
        return counts;
    }

    private static Map<String, String> figures(Survey survey) {
        Map<String, String> figures = new LinkedHashMap<>();
        Map<String, Long> pairsByBtl = new TreeMap<>();
        for (ClassPair pair : survey.pairs()) {
            if (pair.sender().index() <= pair.receiver().index() && !pair.btls().isEmpty()) {
                pairsByBtl.merge(String.join(" and ", pair.btls()), pair.hostPairs() - pair.cutOffPairs(), Long::sum);
            }
        }
        pairsByBtl.forEach((btls, pairs) -> figures.put("Pairs that work over " + btls, Numbers.grouped(pairs)));
        survey.pairs().stream()
                .map(ClassPair::throughput)
                .filter(Objects::nonNull)
                .min(Comparator.naturalOrder())
                .ifPresent(slowest -> figures.put("Lowest throughput of a pair", FabricWording.rate(slowest)));
        figures.put("Worst oversubscription", FabricWording.ratio(survey.worstOversubscription()));
        for (GroupFlow flow : survey.flows()) {
            figures.put(
                    "Maximum flow " + FabricWording.between(flow.sender(), flow.receiver()),
                    FabricWording.rate(flow.maximum()));
        }
        return figures;
    }
}
