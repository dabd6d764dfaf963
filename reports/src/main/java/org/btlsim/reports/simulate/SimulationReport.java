package org.btlsim.reports.simulate;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.btlsim.reports.document.Document;
import org.btlsim.reports.document.Report;
import org.btlsim.reports.memory.BudgetSection;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.simulation.Simulation;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.striping.Datatype;

/** Turns a simulation into a report. */
public final class SimulationReport {
    private SimulationReport() {}

    public static Report of(Simulation simulation) {
        return of(simulation, Optional.empty());
    }

    /** With the steps of the last message, and its timeline as the main chart. */
    public static Report explained(Simulation simulation) {
        Optional<Walkthrough> walkthrough = Walkthrough.ofLast(simulation);
        Report report = of(simulation, walkthrough);
        return walkthrough
                .filter(Walkthrough::hasTimeline)
                .map(steps -> report.withChart(steps::timeline))
                .orElse(report);
    }

    private static Report of(Simulation simulation, Optional<Walkthrough> walkthrough) {
        return Report.of(() -> document(simulation, walkthrough), json -> {
                    SimulationData.write(json, simulation);
                    walkthrough.ifPresent(steps -> json.texts("steps", steps.steps()));
                })
                .withData(() -> ApplicationSection.of(simulation)
                        .map(ApplicationSection::data)
                        .orElseGet(() -> SimulationData.table(simulation)))
                .withAppendix(page -> {
                    if (!wantsProfile(simulation)) {
                        ApplicationSection.addHowToRecord(page, simulation);
                    }
                });
    }

    private static Document document(Simulation simulation, Optional<Walkthrough> walkthrough) {
        Document.Builder page = Document.titled(simulation.scenario().name());
        subtitle(simulation).forEach(page::subtitle);
        simulation.verdict().forEach(page::verdict);
        Optional<ApplicationSection> application = ApplicationSection.of(simulation);
        application.ifPresent(section -> section.addTo(page));
        simulation.observation().map(CountersSection::table).ifPresent(page::table);
        RailTables.addTo(page, simulation);
        // An application's own messages take the place of the sweep.
        if (application.isEmpty() || !simulation.query().sizes().isEmpty()) {
            page.table(MessageTable.of(simulation));
            ThroughputSection.of(simulation).ifPresent(section -> page.table(section.table()));
        }
        page.findings(Repeats.folded(simulation.findings()));
        walkthrough.ifPresent(steps -> steps.addTo(page));
        SimulationCharts.addTo(page, simulation);
        BudgetSection.addTo(page, simulation.budgets());
        if (wantsProfile(simulation)) {
            ApplicationSection.addHowToRecord(page, simulation);
        }
        return page.build();
    }

    /** Counters say little without the sizes that the job sent. */
    private static boolean wantsProfile(Simulation simulation) {
        return simulation.observation().isPresent() && simulation.application().isEmpty();
    }

    static List<String> subtitle(Simulation simulation) {
        Connection connection = simulation.connection();
        Release release = connection.release();
        String software = "Open MPI " + release + (release.isReleased() ? "" : ", not yet released")
                + (release.name().equals(release.tablesName()) ? "" : " (defaults of " + release.tablesName() + ")")
                + simulation.ucx().map(version -> ", UCX " + version).orElse("");
        List<String> parts =
                new ArrayList<>(List.of(software, connection.evidence().label()));
        if (connection.isOnOneHost()) {
            parts.add("two ranks on " + connection.from());
        } else if (!simulation.scenario().isPlainPair()) {
            parts.add(connection.from() + " to " + connection.to());
        }
        simulation
                .application()
                .ifPresent(application -> parts.add(application.layout().toString()));
        if (simulation.query().datatype() == Datatype.STRIDED) {
            parts.add("strided");
        }
        return parts;
    }
}
