package org.btlsim.cli.serve;

import java.util.List;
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
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.simulation.Query;
import org.btlsim.simulator.simulation.Simulation;
import org.btlsim.simulator.text.Printable;
import org.btlsim.simulator.tuning.Recommendation;
import org.btlsim.simulator.tuning.Trial;

/** Answers the explorer's requests. */
final class Replies {
    private static final List<String> EXAMPLES = Examples.scenarioNames();

    private Replies() {}

    /** Applies the form's edit, if it has one, and gives all that the page then shows. */
    static Consumer<Json> update(Form form) {
        State state = State.of(form);
        if (!form.get("edit").equals("tune")) {
            return page(ScenarioEdits.apply(state, form), "", form);
        }
        Recommendation advice = Simulator.tune(state.scenario(), Query.sweep()).advice();
        Trial after = advice.after();
        if (after.settings().isEmpty()) {
            return page(state, "tune finds no further setting that helps.", form);
        }
        return page(state.with(after.workload().with(after.settings())), "Applied for all hosts:", form)
                .andThen(json -> json.object("tuned", tuned -> write(advice, tuned)));
    }

    private static void write(Recommendation advice, Json json) {
        json.text("command", Printable.line("mpirun " + advice.after().asFix().launchOptions()))
                .array(
                        "settings",
                        advice.after().settings().entrySet(),
                        (item, setting) -> item.text(
                                        "setting", Printable.line(setting.getKey() + " = " + setting.getValue()))
                                .text("reason", Printable.line(advice.purposes().getOrDefault(setting.getKey(), ""))));
    }

    /** With the bundled scenarios, since a page that could open nothing must still offer them. */
    static Consumer<Json> refusal(String problem) {
        return json -> json.text("problem", Printable.line(problem)).texts("examples", EXAMPLES);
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
        PageFindings findings = PageFindings.of(simulation);
        return json -> {
            json.object("state", state::write)
                    .texts("examples", EXAMPLES)
                    .object("controls", new Controls(simulation, state.size(), findings)::write)
                    .text("title", Printable.line(document.title()))
                    .text("verdict", Printable.line(simulation.verdict().get(0)))
                    .text("notice", notice)
                    .text("result", result);
            PageFindings.write(
                    json, findings.all().stream().filter(Finding::isSerious).toList());
        };
    }
}
