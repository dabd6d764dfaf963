package org.btlsim.reports.simulate;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.btlsim.reports.document.Axis;
import org.btlsim.reports.document.BarChart;
import org.btlsim.reports.document.Chart;
import org.btlsim.reports.document.Colour;
import org.btlsim.reports.document.Document;
import org.btlsim.reports.document.Series;
import org.btlsim.reports.document.Unit;
import org.btlsim.reports.document.XyChart;
import org.btlsim.simulator.simulation.RailView;
import org.btlsim.simulator.simulation.Simulation;
import org.btlsim.simulator.simulation.Sweep;
import org.btlsim.simulator.striping.LongRun;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.timing.Capacity;
import org.btlsim.simulator.units.Size;

/** The charts of one simulation. A rail's colour is that of its place in kernel order. */
final class SimulationCharts {
    private static final int POINTS_PER_DOUBLING = 4;

    private SimulationCharts() {}

    /** The shares come first, as the main chart. */
    static void addTo(Document.Builder page, Simulation simulation) {
        if (simulation.knowsSplits()) {
            page.chart(() -> shares(simulation, "Each rail's share of a message"));
            page.chart(() -> weights(simulation));
            ThroughputSection.of(simulation).ifPresent(rates -> page.chart(() -> throughput(rates)));
        }
    }

    static Colour colourOf(Simulation simulation, String rail) {
        return Colour.of(
                simulation.rails().stream().map(RailView::name).toList().indexOf(rail));
    }

    static List<Size> sizes(Simulation simulation) {
        return simulation.sweep().sizes(POINTS_PER_DOUBLING);
    }

    static Chart shares(Simulation simulation, String title) {
        List<LongRun> runs = sizes(simulation).stream().map(simulation::longRun).toList();
        boolean rotates = runs.stream().anyMatch(LongRun::rotates);
        XyChart.Builder chart = withProtocols(
                simulation,
                title + (rotates ? ", in the long run" : ""),
                Axis.linear("Share of the bytes", Unit.FRACTION));
        Optional<Capacity> capacity = simulation.timing().capacity();
        List<String> carrying = MessageTable.carryingRails(simulation);
        for (RailView rail : simulation.rails()) {
            String name = rail.name();
            double fair = capacity.map(all -> all.fairWeight(name)).orElse(0.0);
            if (fair == 0 && !carrying.contains(name)) {
                continue;
            }
            double atLargest = runs.get(runs.size() - 1).share(name);
            String figures =
                    Numbers.percent(atLargest) + (capacity.isEmpty() ? "" : ", should be " + Numbers.percent(fair));
            Colour colour = colourOf(simulation, name);
            chart.add(Series.area(
                    name + ": " + figures,
                    colour,
                    Series.pointsOf(runs, run -> (double) run.size().bytes(), run -> run.share(name))));
            capacity.ifPresent(known -> chart.share(colour, atLargest, fair));
        }
        return chart.build();
    }

    private static Chart weights(Simulation simulation) {
        Optional<Capacity> capacity = simulation.timing().capacity();
        List<BarChart.Group> bars = new ArrayList<>();
        for (RailView rail : simulation.rails()) {
            double weight = rail.weight().orElse(0);
            double fair = capacity.map(all -> all.fairWeight(rail.name())).orElse(Double.NaN);
            if (weight > 0 || fair > 0) {
                bars.add(BarChart.Group.of(rail.name(), colourOf(simulation, rail.name()), weight, fair));
            }
        }
        List<String> measures = List.of("Declared", "True to the links");
        return new BarChart("Weights, declared beside true", Axis.linear("Weight", Unit.FRACTION), measures, bars);
    }

    private static Chart throughput(ThroughputSection rates) {
        return withProtocols(rates.simulation(), "Throughput, one message at a time", Axis.linear("Payload", Unit.MBPS))
                .add(Series.line("Open MPI", Colour.NEUTRAL, rates.reached()))
                .add(Series.dashed("Ideal", Colour.NEUTRAL, rates.ideal()))
                .build();
    }

    static XyChart.Builder withProtocols(Simulation simulation, String title, Axis y) {
        XyChart.Builder chart = XyChart.builder(title, Axis.messageSize(), y);
        for (Sweep.Range range : simulation.sweep().ranges()) {
            String protocol = range.protocol().label();
            chart.band((double) range.from().bytes(), (double) range.to().bytes(), protocol);
        }
        return chart;
    }
}
