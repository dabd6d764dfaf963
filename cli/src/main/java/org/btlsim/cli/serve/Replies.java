package org.btlsim.cli.serve;

import java.util.List;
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
    static void update(Form form, Json json) {
        State state = State.of(form);
        if (!form.get("edit").equals("tune")) {
            page(ScenarioEdits.apply(state, form), "", form, json);
            return;
        }
        Recommendation advice = Simulator.tune(state.scenario(), Query.sweep()).advice();
        Trial after = advice.after();
        if (after.settings().isEmpty()) {
            page(state, "tune finds no further setting that helps.", form, json);
        } else {
            page(state.with(after.workload().with(after.settings())), "Applied for all hosts:", form, json);
            json.object("tuned", tuned -> write(advice, tuned));
        }
    }

    private static void write(Recommendation advice, Json json) {
        json.text("command", Printable.line("mpirun " + advice.after().asFix().launchOptions()));
        json.array("settings", advice.after().settings().entrySet(), (item, setting) -> {
            item.text("setting", Printable.line(setting.getKey() + " = " + setting.getValue()));
            item.text("reason", Printable.line(advice.purposes().getOrDefault(setting.getKey(), "")));
        });
    }

    /** With the bundled scenarios, since a page that could open nothing must still offer them. */
    static void refusal(String problem, Json json) {
        json.text("problem", Printable.line(problem)).texts("examples", EXAMPLES);
    }

    /** The report to download. */
    static void report(Form form, Json json) {
        json.text(
                "html",
                Reports.toString(SimulationReport.explained(State.of(form).simulate()), Format.HTML));
    }

    private static void page(State state, String notice, Form form, Json json) {
        Simulation simulation = state.simulate();
        Document document = ExplorerDocument.of(simulation, state.size());
        PageFindings findings = PageFindings.of(simulation);

        json.object("state", state::write)
                .texts("examples", EXAMPLES)
                .object("controls", new Controls(simulation, state.size(), findings)::write)
                .text("title", Printable.line(document.title()))
                .text("verdict", Printable.line(simulation.verdict().get(0)))
                .text("notice", notice)
                .text("result", HtmlRenderer.body(document, form.chartWidth()));
        PageFindings.write(
                json, findings.all().stream().filter(Finding::isSerious).toList());
    }
}
