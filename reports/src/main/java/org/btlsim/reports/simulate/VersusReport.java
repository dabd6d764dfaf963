package org.btlsim.reports.simulate;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.btlsim.reports.document.Document;
import org.btlsim.reports.document.Labels;
import org.btlsim.reports.document.Report;
import org.btlsim.simulator.application.Application;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.finding.Severity;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.simulation.Simulation;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.striping.PmlChoice;
import org.btlsim.simulator.striping.Side;
import org.btlsim.simulator.text.Listing;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.tuning.Trial;
import org.btlsim.simulator.units.Bandwidth;
import org.btlsim.simulator.units.Time;

/** Sets two simulations side by side. */
public final class VersusReport {
    private final Comparison.Contender first;
    private final Comparison.Contender second;
    private final Comparison comparison;
    private final String difference;

    private VersusReport(Simulation a, Simulation b, Labels labels) {
        this.first = new Comparison.Contender(
                labels.first(), labels.first() + ": " + a.scenario().name(), a);
        this.second = new Comparison.Contender(labels.second(), labels.second() + ": " + labels.difference(), b);
        this.comparison = new Comparison(first, second);
        this.difference = labels.difference();
    }

    /** The JSON is that of the first, with that of the second under {@code versus}. */
    public static Report of(Simulation a, Simulation b, Labels labels) {
        VersusReport report = new VersusReport(a, b, labels);
        return Report.of(report::document, json -> {
                    SimulationData.write(json.text("label", labels.first()), a);
                    json.object("versus", fields -> SimulationData.write(fields.text("label", labels.second()), b))
                            .texts("comparison", report.summary());
                })
                .withData(report.comparison::data);
    }

    private Document document() {
        Simulation a = first.simulation();
        Simulation b = second.simulation();
        Document.Builder page = Document.titled(
                a.scenario().name() + " (" + first.label() + ") versus " + difference + " (" + second.label() + ")");
        if (!summary().isEmpty()) {
            page.verdict(String.join(" ", summary()));
        }
        page.verdict(verdict(first)).verdict(verdict(second));
        comparison.addTables(page);
        List<Finding> both =
                a.findings().stream().filter(b.findings()::contains).toList();
        for (Comparison.Contender side : List.of(first, second)) {
            List<Finding> own = new ArrayList<>(side.simulation().findings());
            own.removeAll(both);
            page.findings("Only in " + side.label(), Repeats.folded(own));
        }
        page.findings("In both", Repeats.folded(both));
        comparison.addCharts(page);
        return page.build();
    }

    /** A ratio names a winner, so there is none where one side has a fault or a doubt that its rate does not show. */
    private List<String> summary() {
        List<String> sentences = new ArrayList<>(faults(first, second));
        sentences.addAll(faults(second, first));
        Trial a = first.simulation().trial();
        Trial b = second.simulation().trial();
        if (!(a.mbps() > 0 && b.mbps() > 0)) {
            return sentences;
        }
        if (!sentences.isEmpty()) {
            sentences.add("So their rates name no winner: " + Bandwidth.ofMbps(a.mbps()) + " in " + first.label() + ", "
                    + Bandwidth.ofMbps(b.mbps()) + " in " + second.label() + ".");
            return sentences;
        }
        timeOfApplication(first)
                .ifPresent(one -> timeOfApplication(second)
                        .ifPresent(other -> sentences.add("The application's messages take " + one + " in "
                                + first.label() + " and " + other + " in " + second.label() + ".")));
        sentences.add("Large messages " + ratio(a.mbps(), b.mbps()));
        double backA = a.wayBack().orElse(a).mbps();
        double backB = b.wayBack().orElse(b).mbps();
        if (backA > 0 && backB > 0 && Math.abs(backB / backA / (b.mbps() / a.mbps()) - 1) > 0.05) {
            sentences.add("On the way back they " + ratio(backA, backB));
        }
        Stream.of(first, second)
                .filter(side -> RuleId.TCP_AT_LINE_RATE.isIn(side.simulation().findings()))
                .forEach(side -> sentences.add(
                        "The rate of " + side.label() + " assumes that kernel TCP fills very fast links."));
        return sentences;
    }

    private static Optional<Time> timeOfApplication(Comparison.Contender side) {
        return side.simulation().application().flatMap(Application::times).map(Application.Times::now);
    }

    private String ratio(double a, double b) {
        return Math.abs(b / a - 1) < 0.005
                ? "are as fast in " + second.label() + " as in " + first.label() + ": " + Bandwidth.ofMbps(a) + "."
                : "go " + Numbers.brief(b / a) + " times as fast in " + second.label() + ": " + Bandwidth.ofMbps(b)
                        + " against " + Bandwidth.ofMbps(a) + ".";
    }

    private static List<String> faults(Comparison.Contender side, Comparison.Contender other) {
        Simulation simulation = side.simulation();
        if (!simulation.runs()) {
            return List.of("The job does not run in " + side.label() + ".");
        }
        List<String> faults = new ArrayList<>();
        List<String> lost =
                lostRdmaRails(simulation.connection(), other.simulation().connection());
        if (!lost.isEmpty()) {
            faults.add(side.label() + " loses RDMA: it leaves " + Listing.and(lost) + " idle.");
        } else if (simulation.findings().stream().anyMatch(finding -> finding.severity() == Severity.ERROR)) {
            faults.add(side.label() + " has an error.");
        }
        PmlChoice pml = simulation.connection().pml();
        PmlChoice others = other.simulation().connection().pml();
        if (pml.isInDoubt() && !(others.isInDoubt() && others.rival().equals(pml.rival()))) {
            faults.add(side.label() + " would probably run on " + pml.rival() + ", but its figures are for "
                    + pml.engine().component() + ".");
        }
        return faults;
    }

    /** The RDMA rails that carry messages on the other side, if this side has them too and is left with none. */
    private static List<String> lostRdmaRails(Connection connection, Connection other) {
        Side mine = connection.sender();
        if (!connection.carriesMessages()
                || !other.carriesMessages()
                || mine.rails().stream()
                        .anyMatch(rail -> mine.carries(rail) && !rail.kind().usesSockets())) {
            return List.of();
        }
        Set<String> own = mine.rails().stream().map(Rail::name).collect(Collectors.toSet());
        return other.sender().rails().stream()
                .filter(rail -> !rail.kind().usesSockets() && other.sender().carries(rail) && own.contains(rail.name()))
                .map(Rail::name)
                .toList();
    }

    private static String verdict(Comparison.Contender side) {
        return side.label() + " (" + String.join(", ", SimulationReport.subtitle(side.simulation())) + "): "
                + String.join(" ", side.simulation().verdict());
    }
}
