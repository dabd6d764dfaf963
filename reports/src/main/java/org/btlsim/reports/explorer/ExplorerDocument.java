package org.btlsim.reports.explorer;

import java.util.Comparator;
import java.util.List;
import org.btlsim.reports.document.Axis;
import org.btlsim.reports.document.Block;
import org.btlsim.reports.document.Chart;
import org.btlsim.reports.document.Document;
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
        // The first paragraph is pinned to the screen by the page.
        report.verdict().stream().skip(1).forEach(page::paragraph);
        for (Chart chart : charts) {
            if (chart instanceof XyChart curves) {
                page.chart(curves.x().equals(Axis.messageSize()) ? marked(curves, chosen) : curves);
            }
        }
        charts.stream().filter(chart -> !(chart instanceof XyChart)).forEach(page::chart);
        report.blocks().stream()
                .filter(block -> !(block instanceof Block.Figure))
                .sorted(Comparator.comparing(block -> !(block instanceof Block.Findings)))
                .forEach(page::add);
        return page.build();
    }

    private static XyChart marked(XyChart chart, Size size) {
        return size.compareTo(Sweep.LARGE) <= 0
                ? chart.withMarker((double) size.bytes(), size.toRoundedString())
                : chart;
    }
}
