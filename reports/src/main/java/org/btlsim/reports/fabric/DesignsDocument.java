package org.btlsim.reports.fabric;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.btlsim.reports.document.Axis;
import org.btlsim.reports.document.BarChart;
import org.btlsim.reports.document.Colour;
import org.btlsim.reports.document.Document;
import org.btlsim.reports.document.Labels;
import org.btlsim.reports.document.Table;
import org.btlsim.reports.document.Unit;
import org.btlsim.simulator.fabric.DesignComparison;
import org.btlsim.simulator.fabric.HostSet;
import org.btlsim.simulator.fabric.pairs.ClassPair;
import org.btlsim.simulator.fabric.pairs.SinglePoint;
import org.btlsim.simulator.fabric.pairs.SinglePoints;
import org.btlsim.simulator.fabric.pairs.Survey;
import org.btlsim.simulator.fabric.topology.Roster;
import org.btlsim.simulator.fabric.traffic.Traffic;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.units.Bandwidth;
import org.btlsim.simulator.units.Time;
import org.jspecify.annotations.Nullable;

/** Two designs side by side, for people. */
final class DesignsDocument {
    private static final int MOST_HOST_SETS = 6;
    private static final int MOST_RANGES = 2;

    private static final String USUAL_LOADS =
            "In a permutation each rank sends to one other, picked at random; of " + DesignComparison.DRAWS
                    + " draws, the one with the middle result is shown. In an all-to-all each rank sends to every other.";

    private static final String TOO_LARGE = " A load of more than " + Numbers.grouped(DesignComparison.MOST_USUAL_FLOWS)
            + " flows is left out here; --pattern runs it.";

    private final DesignComparison comparison;
    private final Labels labels;
    private final Survey first;
    private final Survey second;

    DesignsDocument(DesignComparison comparison, Labels labels) {
        this.comparison = comparison;
        this.labels = labels;
        this.first = comparison.first().review().survey();
        this.second = comparison.second().review().survey();
    }

    Document build() {
        Document.Builder page = Document.titled(labels.first() + " versus " + labels.second())
                .subtitle(Stream.of(first, second)
                        .map(survey -> FabricWording.software(survey.fabric().scenario(), survey.ucx()) + ", "
                                + ReviewDocument.evidence(survey))
                        .distinct()
                        .toArray(String[]::new))
                .subtitle("times from a flow model");
        new DesignVerdict(comparison, labels).paragraphs().forEach(page::verdict);
        page.heading("The designs")
                .table(Table.builder()
                        .left("Design", "Described in")
                        .row(labels.first(), describe(first, ""))
                        .row(labels.second(), describe(second, labels.difference()))
                        .build());
        page.table(hosts());
        page.heading("Traffic");
        if (comparison.hasUsualLoads()) {
            page.paragraph(USUAL_LOADS + (comparison.leftOutALoad() ? TOO_LARGE : ""));
        }
        if (!comparison.first().traffic().isEmpty()) {
            page.chart(this::trafficChart).table(traffic()).table(bottlenecks());
        }
        page.heading("Throughput by class of hosts")
                .paragraph(PairsSection.THROUGHPUTS
                        + " A maximum flow is from all of these hosts at once, with perfect routing.")
                .table(throughput());
        page.heading("Equipment")
                .table(sideBySide(DesignsDocument::equipment))
                .chart(() -> TopologyDiagram.of(first, "Topology of " + labels.first()))
                .chart(() -> TopologyDiagram.of(second, "Topology of " + labels.second()));
        page.heading("Paths and single points of failure").table(sideBySide(DesignsDocument::weakPoints));
        addFindings(page);
        return page.build();
    }

    /** Its file, and whatever else the user gave to tell it apart. */
    private static String describe(Survey survey, String difference) {
        String file = survey.fabric().scenario().place().file();
        String changes = Stream.of(difference.split(", ", 0))
                .filter(word -> !word.isEmpty() && !file.equals(word) && !file.equals(word + ".yaml"))
                .collect(Collectors.joining(", "));
        return file + (changes.isEmpty() ? "" : " with " + changes) + ": "
                + Numbers.count(survey.fabric().hostCount(), "host") + " in "
                + Numbers.count(survey.fabric().classes().size(), "class");
    }

    private List<HostSet> largestSets() {
        return comparison.hostSets().stream().limit(MOST_HOST_SETS).toList();
    }

    private Table hosts() {
        Table.Builder table = Table.builder()
                .caption("The ports of each host")
                .left("Hosts")
                .right("Count")
                .left(labels.first(), labels.second());
        largestSets()
                .forEach(set ->
                        table.row(names(set), Numbers.grouped(set.size()), ports(set.first()), ports(set.second())));
        return table.build();
    }

    private static String ports(HostSet.@Nullable Part part) {
        if (part == null) {
            return "-";
        }
        Map<String, Integer> counts = new LinkedHashMap<>();
        for (int port : part.hosts().racks().get(0).ports()) {
            Rail rail = part.hosts().rails().get(port);
            counts.merge(
                    FabricWording.link(rail.link())
                            + (rail.isReserved() ? " for " + rail.role().label() : ""),
                    rail.members(),
                    Integer::sum);
        }
        return counts.entrySet().stream()
                .map(count -> count.getValue() + " × " + count.getKey())
                .collect(Collectors.joining(", "));
    }

    private Table traffic() {
        Table.Builder table = Table.builder()
                .caption("When the last flow ends, and the rate of all flows together" + details())
                .left("Load")
                .right(labels.first(), labels.second())
                .left("Faster");
        forEachLoad((one, other) -> table.row(
                nameOf(one, other), time(one), time(other), faster(DesignVerdict.gain(one, other, Traffic::end))));
        return table.build();
    }

    /** What all loads have in common, which their names leave out. */
    private String details() {
        String detail = comparison.first().traffic().get(0).flows().origin().detail();
        return detail.isEmpty() ? "" : ", with " + detail;
    }

    private Table bottlenecks() {
        Table.Builder table = Table.builder().caption("The busiest link").left("Load", labels.first(), labels.second());
        forEachLoad((one, other) -> table.row(nameOf(one, other), busiest(one), busiest(other)));
        return table.build();
    }

    /** Loads take very different times, so each is drawn against its own faster side. */
    private BarChart trafficChart() {
        List<BarChart.Group> bars = new ArrayList<>();
        forEachLoad((one, other) -> {
            double best = DoubleStream.of(mbps(one), mbps(other))
                    .filter(Double::isFinite)
                    .max()
                    .orElse(Double.NaN);
            bars.add(BarChart.Group.of(
                    one.flows().origin().title(), Colour.of(0), mbps(one) / best, mbps(other) / best));
        });
        Axis speed = Axis.linear("Speed, as a share of the faster design's", Unit.FRACTION);
        return new BarChart("Speed under each load", speed, List.of(labels.first(), labels.second()), bars);
    }

    private static double mbps(Traffic traffic) {
        Bandwidth rate = traffic.rate();
        return rate == null || traffic.end() == null ? Double.NaN : rate.toMbps();
    }

    private void forEachLoad(BiConsumer<Traffic, Traffic> action) {
        for (int load = 0; load < comparison.first().traffic().size(); load++) {
            action.accept(
                    comparison.first().traffic().get(load),
                    comparison.second().traffic().get(load));
        }
    }

    private static String nameOf(Traffic one, Traffic other) {
        String scope = other.flows().origin().scope();
        return one.flows().origin().title() + (scope.equals(one.flows().origin().scope()) ? "" : " / " + scope);
    }

    private static String time(Traffic traffic) {
        Time end = traffic.end();
        String rate =
                traffic.rate() == null ? "" : ", " + RateCell.of(traffic.rate()).text();
        String longRun = traffic.longRun() == null ? "" : " (long run " + traffic.longRun() + ")";
        return end == null ? "no time" : end + rate + longRun;
    }

    private static String busiest(Traffic traffic) {
        return traffic.busiestLinks().isEmpty()
                ? "-"
                : traffic.busiestLinks().get(0).name();
    }

    private String faster(double gain) {
        if (Double.isNaN(gain)) {
            return "-";
        }
        String times = Numbers.upTo(2, Math.max(gain, 1 / gain));
        return times.equals("1") ? "level" : (gain > 1 ? labels.second() : labels.first()) + ", " + times + " times";
    }

    private Table throughput() {
        List<HostSet> sets = largestSets();
        Table.Builder table = Table.builder()
                .caption(FabricWording.firstOf(
                        MOST_HOST_SETS, comparison.hostSets().size(), "largest sets of like hosts"))
                .left("Hosts", "Measure")
                .right(labels.first(), labels.second())
                .left("Faster");
        for (int one = 0; one < sets.size(); one++) {
            for (HostSet other : sets.subList(one, sets.size())) {
                addRows(table, sets.get(one), other);
            }
        }
        return table.build();
    }

    private void addRows(Table.Builder table, HostSet one, HostSet other) {
        List<ClassPair> inFirst = bothWays(first, one.first(), other.first());
        List<ClassPair> inSecond = bothWays(second, one.second(), other.second());
        boolean within = one.equals(other);
        if ((inFirst.isEmpty() && inSecond.isEmpty()) || (within && one.size() == 1)) {
            return;
        }
        String hosts = within ? "among " + names(one) : names(one) + " and " + names(other);
        Function<ClassPair, @Nullable Bandwidth> twoRanks = ClassPair::throughput;
        Function<ClassPair, @Nullable Bandwidth> allRanks = ClassPair::allRanksThroughput;
        addRow(table, hosts, "two ranks", slowerWay(inFirst, twoRanks), slowerWay(inSecond, twoRanks));
        addRow(table, "", "all ranks", slowerWay(inFirst, allRanks), slowerWay(inSecond, allRanks));
        RateCell flowInFirst = maximumFlow(first, inFirst, one, other);
        RateCell flowInSecond = maximumFlow(second, inSecond, one, other);
        if (flowInFirst.rate() != null || flowInSecond.rate() != null) {
            addRow(table, "", "maximum flow", flowInFirst, flowInSecond);
        }
    }

    /** A rate, or the words that stand in its place. */
    private record RateCell(@Nullable Bandwidth rate, String text) {
        static final RateCell NONE = new RateCell(null, "-");

        static RateCell of(@Nullable Bandwidth rate) {
            return new RateCell(
                    rate, rate == null ? FabricWording.UNKNOWN : Unit.NUMBER.format(rate.toMbps() / 1000) + " Gb/s");
        }
    }

    private void addRow(Table.Builder table, String hosts, String measure, RateCell one, RateCell other) {
        double gain = one.rate() == null
                        || other.rate() == null
                        || one.rate().min(other.rate()).toMbps() == 0
                ? Double.NaN
                : other.rate().over(one.rate());
        table.row(hosts, measure, one.text(), other.text(), faster(gain));
    }

    private static String names(HostSet set) {
        return Stream.of(set.first(), set.second())
                .filter(Objects::nonNull)
                .map(part -> Roster.inRanges(part.names(), MOST_RANGES))
                .distinct()
                .collect(Collectors.joining(" / "));
    }

    private static List<ClassPair> bothWays(Survey survey, HostSet.@Nullable Part one, HostSet.@Nullable Part other) {
        return one == null || other == null
                ? List.of()
                : Stream.concat(
                                survey.pair(one.hosts(), other.hosts()).stream(),
                                survey.pair(other.hosts(), one.hosts()).stream())
                        .toList();
    }

    private static RateCell slowerWay(List<ClassPair> ways, Function<ClassPair, @Nullable Bandwidth> rate) {
        if (ways.stream().anyMatch(pair -> pair.cutOffPairs() == pair.hostPairs())) {
            return new RateCell(null, "no path");
        }
        return ways.stream()
                .map(pair -> RateCell.of(rate.apply(pair)))
                .min(Comparator.comparingDouble(
                        figure -> figure.rate() == null ? 0 : figure.rate().toMbps()))
                .orElse(RateCell.NONE);
    }

    /** Given only where the sets are whole classes of that design. */
    private static RateCell maximumFlow(Survey survey, List<ClassPair> ways, HostSet one, HostSet other) {
        return survey.flows().stream()
                .filter(flow -> ways.stream()
                        .anyMatch(pair -> pair.sender() == flow.sender() && pair.receiver() == flow.receiver()))
                .filter(flow -> flow.sender().size() + flow.receiver().size() == one.size() + other.size())
                .findFirst()
                .map(flow -> RateCell.of(flow.maximum()))
                .orElse(RateCell.NONE);
    }

    private Table sideBySide(Function<Survey, Map<String, String>> figures) {
        Table.Builder table = Table.builder().left("").right(labels.first(), labels.second());
        FabricWording.addSideBySide(table, figures.apply(first), figures.apply(second));
        return table.build();
    }

    private static Map<String, String> equipment(Survey survey) {
        Map<String, String> figures = new LinkedHashMap<>();
        figures.put("Worst oversubscription", FabricWording.ratio(survey.worstOversubscription()));
        figures.putAll(CablingSection.equipment(survey));
        return figures;
    }

    private static Map<String, String> weakPoints(Survey survey) {
        Map<String, String> figures = FailureChanges.counts(survey);
        SinglePoints points = survey.singlePoints();
        for (SinglePoint.Kind kind : SinglePoint.Kind.values()) {
            String parts = switch (kind) {
                case CORE_SWITCH -> "Core switches whose loss cuts off hosts";
                case CABLE -> "Cables whose loss cuts off hosts";
                case LEAF_SWITCH -> "Leaf switches whose loss cuts off their hosts";
            };
            int count = points.found().stream()
                    .filter(point -> point.kind() == kind)
                    .mapToInt(point -> point.names().size())
                    .sum();
            figures.put(parts, Numbers.grouped(count));
        }
        long most = points.found().stream().mapToLong(SinglePoint::pairs).max().orElse(0);
        figures.put("Most pairs that one failure cuts off", Numbers.grouped(most));
        if (points.untried() > 0) {
            figures.put("Parts that were not tried", Numbers.grouped(points.untried()));
        }
        return figures;
    }

    /** Findings are the same if they say the same, though each points into its own file. */
    private void addFindings(Document.Builder page) {
        List<Finding> ofFirst = comparison.first().findings();
        List<Finding> ofSecond = comparison.second().findings();
        page.findings("Findings only in " + labels.first(), those(ofFirst, ofSecond, false))
                .findings("Findings only in " + labels.second(), those(ofSecond, ofFirst, false))
                .findings("Findings in both", those(ofFirst, ofSecond, true));
    }

    private static List<Finding> those(List<Finding> own, List<Finding> others, boolean shared) {
        Set<Finding> elsewhere =
                others.stream().map(finding -> finding.at(null)).collect(Collectors.toSet());
        return own.stream()
                .filter(finding -> elsewhere.contains(finding.at(null)) == shared)
                .toList();
    }
}
