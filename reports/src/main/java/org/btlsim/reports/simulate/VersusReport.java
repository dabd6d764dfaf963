package org.btlsim.reports.simulate;

import java.util.List;
import org.btlsim.reports.document.Document;
import org.btlsim.reports.document.Report;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.simulation.Simulation;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.units.Bandwidth;

/** Sets two simulations, A and B, side by side. */
public final class VersusReport {
    private VersusReport() {}

    /**
     * The JSON is that of A, with that of B under {@code versus}.
     *
     * @param difference what makes B, as the user gave it
     */
    public static Report of(Simulation a, Simulation b, String difference) {
        Comparison comparison = new Comparison(
                new Comparison.Contender("A", "A: " + a.scenario().name(), a),
                new Comparison.Contender("B", "B: " + difference, b));
        return Report.of(() -> document(a, b, difference, comparison), json -> {
                    SimulationData.write(json, a);
                    json.object("versus", fields -> SimulationData.write(fields, b));
                })
                .withData(comparison::data);
    }

    private static Document document(Simulation a, Simulation b, String difference, Comparison comparison) {
        Document.Builder page = Document.titled(a.scenario().name() + " (A) versus " + difference + " (B)");
        comparison.gain().ifPresent(gain -> page.verdict(summary(a, b, gain)));
        page.verdict(verdict("A", a)).verdict(verdict("B", b));
        comparison.addTables(page);
        List<Finding> both =
                a.findings().stream().filter(b.findings()::contains).toList();
        addFindings(
                page,
                "Only in A",
                a.findings().stream().filter(finding -> !both.contains(finding)).toList());
        addFindings(
                page,
                "Only in B",
                b.findings().stream().filter(finding -> !both.contains(finding)).toList());
        addFindings(page, "In both", both);
        comparison.addCharts(page);
        return page.build();
    }

    private static String summary(Simulation a, Simulation b, double gain) {
        Bandwidth first = Bandwidth.ofMbps(a.trial().mbps());
        if (Math.abs(gain - 1) < 0.005) {
            return "Large messages are as fast in B as in A: " + first + ".";
        }
        return "Large messages go " + Numbers.brief(gain) + " times as fast in B: "
                + Bandwidth.ofMbps(b.trial().mbps()) + " against " + first + ".";
    }

    private static String verdict(String label, Simulation simulation) {
        return label + " (" + String.join(", ", SimulationReport.subtitle(simulation)) + "): "
                + String.join(" ", simulation.verdict());
    }

    private static void addFindings(Document.Builder page, String heading, List<Finding> findings) {
        if (!findings.isEmpty()) {
            page.heading(heading).findings(Repeats.folded(findings));
        }
    }
}
