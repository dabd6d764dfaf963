package org.btlsim.reports.simulate;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.btlsim.reports.document.Axis;
import org.btlsim.reports.document.Chart;
import org.btlsim.reports.document.Colour;
import org.btlsim.reports.document.DataTable;
import org.btlsim.reports.document.Document;
import org.btlsim.reports.document.Series;
import org.btlsim.reports.document.Table;
import org.btlsim.reports.document.Unit;
import org.btlsim.reports.document.XyChart;
import org.btlsim.simulator.application.Range;
import org.btlsim.simulator.simulation.RailView;
import org.btlsim.simulator.simulation.Simulation;
import org.btlsim.simulator.simulation.Sweep;
import org.btlsim.simulator.striping.LongRun;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.timing.Timing;
import org.btlsim.simulator.units.Bandwidth;
import org.btlsim.simulator.units.Size;
import org.btlsim.simulator.units.Time;

/** Two simulations side by side, as tables and charts. */
record Comparison(List<Contender> sides) {
    /**
     * One of the two.
     *
     * @param label heads its columns
     * @param legend names its curve, in a chart that may be shown alone
     */
    record Contender(String label, String legend, Simulation simulation) {
        Contender(String label, Simulation simulation) {
            this(label, label, simulation);
        }

        boolean splits() {
            return simulation.knowsSplits();
        }
    }

    private static final List<Size> USUAL_SIZES =
            List.of(Size.ofKiB(1), Size.ofKiB(64), Size.ofMiB(1), Size.ofMiB(16), Sweep.LARGE);

    Comparison(Contender one, Contender other) {
        this(List.of(one, other));
    }

    void addTables(Document.Builder page) {
        page.table(application()).table(rails()).table(messages());
    }

    void addCharts(Document.Builder page) {
        for (Contender side : sides) {
            ApplicationSection.of(side.simulation())
                    .filter(ApplicationSection::hasSplits)
                    .ifPresent(section -> page.chart(
                            () -> section.chart(side.label() + ": the application's bytes by size and rail")));
        }
        if (sides.stream()
                .anyMatch(side -> ThroughputSection.of(side.simulation()).isPresent())) {
            page.chart(this::throughput);
        }
        for (Contender side : sides) {
            if (side.splits()) {
                page.chart(() -> SimulationCharts.shares(side.simulation(), side.label() + ": each rail's share"));
            }
        }
    }

    DataTable data() {
        List<String> columns = new ArrayList<>(List.of("side"));
        columns.addAll(SimulationData.COLUMNS);
        return new DataTable(
                columns,
                rows -> sides.forEach(side -> SimulationData.addRows(rows, side.simulation(), List.of(side.label()))));
    }

    /** Has no rows without a profile. */
    private Table application() {
        Table.Builder table = Table.builder()
                .caption("The share of the application's bytes that each rail carries")
                .left("Rail");
        sides.forEach(side -> table.right(side.label() + ": likely", "range"));
        for (String rail : railNames()) {
            List<Optional<Range>> shares = sides.stream()
                    .map(side -> side.simulation().application().flatMap(application -> application.share(rail)))
                    .toList();
            List<String> row = new ArrayList<>(List.of(rail));
            for (Optional<Range> share : shares) {
                row.add(share.map(known -> Numbers.percent(known.likely())).orElse("-"));
                row.add(share.map(Range::inPercent).orElse("-"));
            }
            if (shares.stream().anyMatch(Optional::isPresent)) {
                table.row(row);
            }
        }
        return table.build();
    }

    private Set<String> railNames() {
        Set<String> names = new LinkedHashSet<>();
        sides.forEach(side -> side.simulation().rails().forEach(rail -> names.add(rail.name())));
        return names;
    }

    private Table rails() {
        Table.Builder table = Table.builder().left("Rail");
        for (Contender side : sides) {
            table.right(side.label() + ": declared", "weight", "carries");
        }
        for (String name : railNames()) {
            List<String> row = new ArrayList<>(List.of(name));
            sides.forEach(side -> row.addAll(railCells(side, name)));
            table.row(row);
        }
        return table.caption("Rails, and the share of large messages that each carries in the long run")
                .build();
    }

    private static List<String> railCells(Contender side, String name) {
        Simulation simulation = side.simulation();
        Optional<RailView> rail = simulation.rails().stream()
                .filter(view -> view.name().equals(name))
                .findFirst();
        return List.of(
                rail.flatMap(RailView::declared).map(Bandwidth::toString).orElse("-"),
                rail.filter(view -> view.weight().isPresent())
                        .map(view -> Numbers.percent(view.weight().getAsDouble()))
                        .orElse("-"),
                rail.isPresent() && side.splits()
                        ? Numbers.percent(simulation.longRun(simulation.large()).share(name))
                        : "-");
    }

    private Table messages() {
        Table.Builder table = Table.builder()
                .caption("Messages, with their mean time in the long run")
                .left("Size");
        sides.forEach(
                side -> table.left(side.label() + ": protocol").right("time").left("limited by"));
        List<Size> asked = sides.get(0).simulation().query().sizes();
        for (Size size :
                sides.stream().noneMatch(Contender::splits) ? List.<Size>of() : asked.isEmpty() ? USUAL_SIZES : asked) {
            List<String> row = new ArrayList<>(List.of(size.toString()));
            sides.forEach(side -> row.addAll(messageCells(side, size)));
            table.row(row);
        }
        return table.build();
    }

    private static List<String> messageCells(Contender side, Size size) {
        if (!side.splits()) {
            return List.of("-", "-", "");
        }
        LongRun run = side.simulation().longRun(size);
        Timing timing = side.simulation().timing();
        return List.of(
                run.cycle().stream()
                        .map(split -> split.protocol().label())
                        .distinct()
                        .collect(Collectors.joining("/")),
                timing.meanTime(run).map(Time::toString).orElse("-"),
                timing.oneAtATime(run)
                        .map(known -> known.bottleneck().toString())
                        .orElse(""));
    }

    /** Protocols are marked only if both sides change them at the same sizes; else each side's own chart has them. */
    private XyChart.Builder emptyThroughputChart() {
        String title = "Throughput, one message at a time";
        Axis payload = Axis.linear("Payload", Unit.MBPS);
        List<Simulation> drawn = sides.stream()
                .filter(Contender::splits)
                .map(Contender::simulation)
                .toList();
        boolean alike =
                drawn.stream().map(side -> side.sweep().ranges()).distinct().count() == 1;
        return alike
                ? SimulationCharts.withProtocols(drawn.get(0), title, payload)
                : XyChart.builder(title, Axis.messageSize(), payload);
    }

    private Chart throughput() {
        XyChart.Builder chart = emptyThroughputChart();
        // The first slots of the palette belong to the rails.
        int slot = sides.stream()
                .mapToInt(side -> side.simulation().rails().size())
                .max()
                .orElse(0);
        Map<Bandwidth, Series> ideals = new LinkedHashMap<>();
        for (Contender side : sides) {
            Colour colour = Colour.of(slot++);
            ThroughputSection.of(side.simulation()).ifPresent(rates -> {
                chart.add(Series.line(side.legend(), colour, rates.reached()));
                ideals.putIfAbsent(
                        rates.capacity().total(), Series.dashed(side.label() + ", ideal", colour, rates.ideal()));
            });
        }
        for (Series ideal : ideals.values()) {
            chart.add(ideals.size() == 1 ? Series.dashed("Ideal", Colour.NEUTRAL, ideal.points()) : ideal);
        }
        return chart.build();
    }
}
