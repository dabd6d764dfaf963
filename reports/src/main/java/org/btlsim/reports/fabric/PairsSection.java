package org.btlsim.reports.fabric;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.btlsim.reports.document.Axis;
import org.btlsim.reports.document.Document;
import org.btlsim.reports.document.HeatMap;
import org.btlsim.reports.document.Table;
import org.btlsim.reports.document.Unit;
import org.btlsim.simulator.fabric.pairs.ClassPair;
import org.btlsim.simulator.fabric.pairs.RailPair;
import org.btlsim.simulator.fabric.pairs.Survey;
import org.btlsim.simulator.fabric.topology.HostClass;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.units.Bandwidth;

/** What Open MPI does between each two classes, as a heat map and a table. */
final class PairsSection {
    private static final int MOST_IN_MAP = 20;
    private static final int MOST_ROWS = 40;

    private record RowKey(Set<HostClass> ends, List<String> facts) {}

    static final String THROUGHPUTS =
            "Large messages where no switch limits them: between two ranks, one message at a time, and from all ranks of one host to those of another.";

    private PairsSection() {}

    static void addTo(Document.Builder page, Survey survey) {
        if (survey.pairs().isEmpty()) {
            return;
        }
        page.heading("Between classes").paragraph(THROUGHPUTS);
        if (survey.fabric().classes().stream().anyMatch(HostClass::isRouted)) {
            page.paragraph("Where a class spans subnets, rails and throughput are those between different subnets.");
        }
        if (survey.pairs().size() > 1) {
            page.chart(() -> heatMap(survey));
        }
        page.table(table(survey));
    }

    static HeatMap heatMap(Survey survey) {
        List<HostClass> shown = survey.fabric().largestClasses(MOST_IN_MAP);
        List<HeatMap.Cell> cells = new ArrayList<>();
        for (ClassPair pair : survey.pairs()) {
            int row = shown.indexOf(pair.sender());
            int column = shown.indexOf(pair.receiver());
            if (row >= 0 && column >= 0) {
                Bandwidth throughput = pair.throughput();
                double mbps = throughput == null ? Double.NaN : throughput.toMbps();
                cells.add(new HeatMap.Cell(row, column, mbps, label(pair, mbps)));
            }
        }
        String which =
                shown.size() < survey.fabric().classes().size() ? " (the " + MOST_IN_MAP + " largest classes)" : "";
        return new HeatMap(
                "Large messages, from row to column" + which,
                Axis.linear("Throughput", Unit.MBPS),
                shown.stream().map(FabricWording::tag).toList(),
                shown.stream().map(HostClass::label).toList(),
                cells);
    }

    private static List<String> label(ClassPair pair, double mbps) {
        if (pair.cutOffPairs() == pair.hostPairs()) {
            return List.of("no path");
        }
        List<String> lines =
                new ArrayList<>(List.of(Double.isNaN(mbps) ? FabricWording.UNKNOWN : Unit.MBPS.format(mbps)));
        if (pair.cutOffPairs() > 0) {
            lines.add(Numbers.percent((double) pair.cutOffPairs() / pair.hostPairs()) + " cut off");
        }
        if (!pair.btls().isEmpty()) {
            lines.add(String.join("+", pair.btls()) + ", "
                    + Numbers.count(pair.railPairs().size(), "rail"));
        }
        return lines;
    }

    /** One row serves both directions when they read the same. */
    private static Table table(Survey survey) {
        Map<RowKey, List<String>> rows = new LinkedHashMap<>();
        List<ClassPair> largestFirst = survey.pairs().stream()
                .sorted(Comparator.comparingLong(pair -> survey.pairs().size() > MOST_ROWS ? -pair.hostPairs() : 0))
                .limit(2L * MOST_ROWS)
                .toList();
        for (ClassPair pair : largestFirst) {
            List<String> facts = facts(pair);
            List<String> row = new ArrayList<>(facts);
            row.add(0, FabricWording.between(pair.sender(), pair.receiver()));
            RowKey key = new RowKey(new HashSet<>(List.of(pair.sender(), pair.receiver())), facts);
            List<String> opposite = rows.putIfAbsent(key, row);
            if (opposite != null) {
                opposite.set(
                        0, pair.receiver().label() + " and " + pair.sender().label());
            }
        }
        int all = survey.pairs().size() > largestFirst.size() ? survey.pairs().size() : rows.size();
        Table.Builder table = Table.builder()
                .caption(FabricWording.firstOf(MOST_ROWS, all, "commonest pairs"))
                .left("Classes")
                .right("Pairs", "Cut off", "Two ranks", "All ranks")
                .left("Over", "Sender's rails and weights");
        rows.values().stream().limit(MOST_ROWS).forEach(table::row);
        return table.build();
    }

    private static List<String> facts(ClassPair pair) {
        return List.of(
                Numbers.grouped(pair.hostPairs()),
                Numbers.grouped(pair.cutOffPairs()),
                pair.cutOffPairs() == pair.hostPairs() ? "no path" : FabricWording.rate(pair.throughput()),
                pair.cutOffPairs() == pair.hostPairs() ? "no path" : FabricWording.rate(pair.allRanksThroughput()),
                pair.btls().isEmpty() ? "-" : String.join(", ", pair.btls()),
                rails(pair) + idle(pair));
    }

    static String rails(ClassPair pair) {
        List<String> rails = pair.railPairs().stream()
                .map(railPair -> pair.near(railPair).name() + weight(railPair))
                .toList();
        // Rails without weights are only those that could be paired, each with many.
        return (pair.btls().isEmpty() ? rails.stream().distinct() : rails.stream()).collect(Collectors.joining(", "));
    }

    private static String idle(ClassPair pair) {
        String idle = pair.idleRails().stream().map(Rail::name).collect(Collectors.joining(", "));
        return idle.isEmpty() ? "" : (pair.railPairs().isEmpty() ? "" : "; ") + "idle: " + idle;
    }

    /** With the share that large messages really give it, where that is not its weight. */
    private static String weight(RailPair railPair) {
        if (Double.isNaN(railPair.weight())) {
            return "";
        }
        String weight = Numbers.wholePercent(railPair.weight());
        boolean differs = Math.abs(railPair.share() - railPair.weight()) > 0.02;
        return " " + weight + (differs ? " (carries " + Numbers.wholePercent(railPair.share()) + ")" : "");
    }
}
