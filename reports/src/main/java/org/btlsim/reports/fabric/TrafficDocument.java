package org.btlsim.reports.fabric;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.btlsim.reports.document.Axis;
import org.btlsim.reports.document.BarChart;
import org.btlsim.reports.document.Colour;
import org.btlsim.reports.document.Document;
import org.btlsim.reports.document.Series;
import org.btlsim.reports.document.Table;
import org.btlsim.reports.document.Unit;
import org.btlsim.reports.document.XyChart;
import org.btlsim.simulator.fabric.traffic.FinishTimes;
import org.btlsim.simulator.fabric.traffic.Flows;
import org.btlsim.simulator.fabric.traffic.LinkLoad;
import org.btlsim.simulator.fabric.traffic.RailLoad;
import org.btlsim.simulator.fabric.traffic.Traffic;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.units.Size;
import org.btlsim.simulator.units.Time;

/** Traffic for people: when it ends, what held it up, and which rails carried it. */
final class TrafficDocument {
    /** Up to this many flows are listed one by one. */
    private static final int MOST_LISTED = 20;

    private static final int CURVE_STEPS = 400;
    private static final int[] PERCENTILES = {0, 50, 90, 99, 100};

    private TrafficDocument() {}

    static Document of(Traffic traffic) {
        Document.Builder page = Document.titled(traffic.scenario().name())
                .subtitle(
                        FabricWording.software(traffic.scenario(), traffic.ucx()),
                        traffic.flows().origin().description(),
                        traffic.ideal() ? "ideal flow model" : "flow model");
        ReviewDocument.worstBeyondReach(traffic.findings())
                .map(Finding::message)
                .ifPresent(page::verdict);
        page.verdict(verdict(traffic));
        turns(traffic).ifPresent(page::verdict);
        FabricWording.tcpCaution(traffic.findings()).ifPresent(page::verdict);
        page.findings(traffic.findings());
        if (traffic.times().finished() == 0) {
            return page.build();
        }
        page.heading("Finish times")
                .table(traffic.flows().size() <= MOST_LISTED ? everyFlow(traffic) : percentiles(traffic.times()))
                .chart(() -> finishCurve(traffic));
        if (!traffic.busiestLinks().isEmpty()) {
            page.heading("Busiest links").table(links(traffic)).chart(() -> linkBars(traffic));
            page.heading("Load per rail").table(rails(traffic.rails()));
            if (traffic.rails().size() > 1) {
                page.chart(() -> railBars(traffic.rails()));
            }
        }
        return page.build();
    }

    private static String verdict(Traffic traffic) {
        FinishTimes times = traffic.times();
        Flows flows = traffic.flows();
        String failure = FabricWording.afterFailure(traffic.failed());
        if (times.finished() == 0) {
            return failure + "No flow has a finish time.";
        }
        String which = times.finished() == flows.size()
                ? "The traffic ends"
                : "Only " + Numbers.grouped(times.finished()) + " of the flows can be timed. They end";
        Time end = times.by(1);
        String rate = traffic.rate() == null ? "" : ", at " + traffic.rate() + " in all";
        String verdict =
                failure + which + " after " + end + ": " + times.bytes().toRoundedString() + rate
                        + ". The last flow goes from " + flows.hosts().name(flows.from(times.lastFlow())) + " to "
                        + flows.hosts().name(flows.to(times.lastFlow())) + ".";
        if (traffic.busiestLinks().isEmpty()) {
            return verdict;
        }
        LinkLoad busiest = traffic.busiestLinks().get(0);
        return verdict + " The busiest link, " + busiest.name() + ", needs " + busiest.busy() + " for its "
                + Numbers.count(busiest.stripes(), "stripe") + ".";
    }

    /** Where a job's first messages differ much from the long run. */
    static Optional<String> turns(Traffic traffic) {
        if (traffic.longRun() != null) {
            return Optional.of(
                    "That holds for the first messages between two ranks. Later ones take other rails, and in the long run the same traffic takes "
                            + traffic.longRun()
                            + ". Use --repeat, or a count in a table of flows, to send long streams.");
        }
        return traffic.railsTakeTurns() && traffic.flows().fewestMessages() > 1
                ? Optional.of(
                        "The rails take turns, so these streams spread more evenly than a job's first messages would.")
                : Optional.empty();
    }

    private static Table everyFlow(Traffic traffic) {
        Flows flows = traffic.flows();
        Table.Builder table = Table.builder().left("From", "To").right("Size", "Messages", "Ends after");
        for (int flow = 0; flow < flows.size(); flow++) {
            double seconds = traffic.times().seconds(flow);
            table.row(
                    flows.hosts().name(flows.from(flow)),
                    flows.hosts().name(flows.to(flow)),
                    Size.ofBytes(flows.bytes(flow)).toRoundedString(),
                    Numbers.grouped(flows.count(flow) * flows.rankPairs(flow)),
                    Double.isNaN(seconds) ? "-" : Time.ofSeconds(seconds).toString());
        }
        return table.build();
    }

    private static Table percentiles(FinishTimes times) {
        List<String> row = new ArrayList<>();
        for (int percent : PERCENTILES) {
            row.add(times.by(percent / 100.0).toString());
        }
        return Table.builder()
                .right("First", "Half", "90%", "99%", "Last")
                .row(row)
                .build();
    }

    private static Table links(Traffic traffic) {
        Table.Builder table = Table.builder().left("Link").right("Rate", "Stripes", "Bytes", "Busy for");
        for (LinkLoad link : traffic.busiestLinks()) {
            table.row(
                    link.name(),
                    FabricWording.rate(link.rate()),
                    Numbers.grouped(link.stripes()),
                    link.bytes().toRoundedString(),
                    link.busy().toString());
        }
        return table.build();
    }

    private static Table rails(List<RailLoad> rails) {
        Table.Builder table = Table.builder().left("Rail").right("Payload sent", "Share");
        for (RailLoad rail : rails) {
            table.row(rail.rail(), rail.bytes().toRoundedString(), Numbers.percent(rail.share()));
        }
        return table.build();
    }

    /** A staircase, with a step for each flow or, of many, for each small share of them. */
    private static XyChart finishCurve(Traffic traffic) {
        FinishTimes times = traffic.times();
        int steps = Math.min(CURVE_STEPS, times.finished());
        double timed = (double) times.finished() / traffic.flows().size();
        List<Series.Point> points = new ArrayList<>(List.of(new Series.Point(0, 0)));
        for (int step = 1; step <= steps; step++) {
            double seconds = times.by(step == steps ? 1 : (step - 0.5) / steps).seconds();
            points.add(new Series.Point(seconds, timed * (step - 1) / steps));
            points.add(new Series.Point(seconds, timed * step / steps));
        }
        return XyChart.builder(
                        "Flows that have ended",
                        Axis.linear("Time", Unit.SECONDS),
                        Axis.linear("Share of flows", Unit.FRACTION))
                .add(Series.line("", Colour.NEUTRAL, points))
                .build();
    }

    private static BarChart linkBars(Traffic traffic) {
        List<BarChart.Group> bars = new ArrayList<>();
        for (LinkLoad link : traffic.busiestLinks()) {
            bars.add(BarChart.Group.of(link.name(), Colour.NEUTRAL, link.busy().seconds()));
        }
        return new BarChart("Busiest links", Axis.linear("Time that its bytes need at full rate", Unit.SECONDS), bars);
    }

    private static BarChart railBars(List<RailLoad> rails) {
        List<BarChart.Group> bars = new ArrayList<>();
        for (RailLoad rail : rails) {
            bars.add(BarChart.Group.of(rail.rail(), Colour.of(bars.size()), rail.share()));
        }
        return new BarChart("Load per rail", Axis.linear("Share of the payload", Unit.FRACTION), bars);
    }
}
