package org.btlsim.reports.explorer;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.btlsim.reports.document.Axis;
import org.btlsim.reports.document.BarChart;
import org.btlsim.reports.document.Block;
import org.btlsim.reports.document.Chart;
import org.btlsim.reports.document.Document;
import org.btlsim.reports.document.Timeline;
import org.btlsim.reports.document.XyChart;
import org.btlsim.reports.simulate.SimulationReport;
import org.btlsim.simulator.simulation.Simulation;
import org.btlsim.simulator.simulation.Sweep;
import org.btlsim.simulator.units.Size;

/** The report of {@code simulate --explain} with its charts and findings on top, where they are seen to move. */
public final class ExplorerDocument {
    private ExplorerDocument() {}

    /** Each chart over message sizes marks the size that was chosen. */
    public static Document of(Simulation simulation, Size chosen) {
        Document report = SimulationReport.explained(simulation).document();
        List<Chart> charts = report.charts();
        Document.Builder page = Document.titled(report.title());
        report.subtitle().forEach(page::subtitle);
        report.verdict().forEach(page::verdict);
        charts.stream().filter(BarChart.class::isInstance).forEach(page::chart);
        charts.stream().filter(Timeline.class::isInstance).forEach(page::chart);
        for (Chart chart : charts) {
            if (chart instanceof XyChart curves) {
                page.chart(curves.x().equals(Axis.messageSize()) ? marked(curves, chosen) : curves);
            }
        }
        report.blocks().stream()
                .filter(block -> !(block instanceof Block.Figure))
                .sorted(Comparator.comparing(block -> !(block instanceof Block.Findings)))
                .forEach(page::add);
        return page.build();
    }

    private static XyChart marked(XyChart chart, Size size) {
        List<XyChart.Mark> markers = new ArrayList<>(chart.markers());
        if (size.compareTo(Sweep.LARGE) <= 0) {
            markers.add(new XyChart.Mark((double) size.bytes(), size.toRoundedString()));
        }
        return new XyChart(chart.title(), chart.x(), chart.y(), chart.series(), chart.bands(), markers, chart.limits());
    }
}
