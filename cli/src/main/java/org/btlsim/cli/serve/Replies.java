package org.btlsim.cli.serve;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.btlsim.reports.Reports;
import org.btlsim.reports.document.Document;
import org.btlsim.reports.document.Format;
import org.btlsim.reports.document.Json;
import org.btlsim.reports.explorer.ExplorerDocument;
import org.btlsim.reports.html.HtmlRenderer;
import org.btlsim.reports.simulate.SimulationReport;
import org.btlsim.scenarios.text.Examples;
import org.btlsim.simulator.Simulator;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.simulation.Query;
import org.btlsim.simulator.simulation.Simulation;
import org.btlsim.simulator.text.Printable;
import org.btlsim.simulator.text.ShellWords;

/** Answers the explorer's requests. */
final class Replies {
    private static final List<String> EXAMPLES = Examples.scenarioNames();

    private Replies() {}

    /** Applies the form's edit, if it has one, and gives all that the page then shows. */
    static Consumer<Json> update(Form form) {
        State state = State.of(form);
        if (!form.get("edit").equals("tune")) {
            return page(Edits.apply(state, form), "", form);
        }
        Map<String, String> settings =
                Simulator.tune(state.scenario(), Query.sweep()).settings();
        if (settings.isEmpty()) {
            return page(state, "tune finds no setting that helps.", form);
        }
        Scenario tuned = state.scenario();
        for (Map.Entry<String, String> setting : settings.entrySet()) {
            tuned = tuned.withMca(setting.getKey(), setting.getValue());
        }
        return page(state.with(tuned), "Applied " + ShellWords.mcaOptions(settings), form);
    }

    /** The report to download. */
    static Consumer<Json> report(Form form) {
        String html = Reports.toString(SimulationReport.explained(State.of(form).simulate()), Format.HTML);
        return json -> json.text("html", html);
    }

    private static Consumer<Json> page(State state, String notice, Form form) {
        Simulation simulation = state.simulate();
        Document document = ExplorerDocument.of(simulation, state.size());
        String result = HtmlRenderer.body(document, form.chartWidth());
        return json -> json.object("state", state::write)
                .texts("examples", EXAMPLES)
                .object("controls", controls -> Controls.write(simulation, state.size(), controls))
                .text("title", Printable.line(document.title()))
                .text("notice", Printable.line(notice))
                .text("result", result);
    }
}
