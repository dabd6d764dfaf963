package org.btlsim.cli.serve;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.btlsim.reports.course.Course;
import org.btlsim.reports.course.Lesson;
import org.btlsim.reports.document.Json;
import org.btlsim.reports.document.Report;
import org.btlsim.reports.fit.FitReport;
import org.btlsim.reports.simulate.SimulationReport;
import org.btlsim.scenarios.benchmark.BenchmarkReader;
import org.btlsim.scenarios.text.Examples;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.assessment.Assessment;
import org.btlsim.simulator.assessment.Expectation;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Spelling;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.simulation.Simulation;
import org.btlsim.simulator.units.Link;

/** Answers the page's request for a lesson, and works out the lesson's first command for its chart. */
final class Lessons {
    private static final List<Lesson> ALL = Course.lessons();

    private Lessons() {}

    static Consumer<Json> reply(Form form) {
        Lesson lesson = find(form.get("id"));
        List<String> command = lesson.command();
        State state = command.get(0).equals("simulate") ? stateOf(command) : null;
        Report report = state == null ? fit(command) : simulation(state, command);
        String answer = lesson.answer(report.chart().orElseThrow(), form.chartWidth());
        return json -> {
            json.array("lessons", ALL, Lessons::heading);
            heading(json, lesson);
            json.text("question", lesson.question()).text("answer", answer);
            if (state != null) {
                json.object("state", state::write);
            }
        };
    }

    private static void heading(Json json, Lesson lesson) {
        json.text("id", lesson.id()).text("title", lesson.title());
    }

    /** The first for an empty id. */
    private static Lesson find(String id) {
        return ALL.stream()
                .filter(lesson -> id.isEmpty() || lesson.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        "there is no lesson " + Spelling.quote(id),
                        Spelling.didYouMean(id, ALL.stream().map(Lesson::id).toList())));
    }

    /** The bundled scenario with the command's settings, and the last of its sizes. */
    private static State stateOf(List<String> command) {
        String lastSize = option(command, "--sizes").replaceFirst(".*,", "");
        State state = State.of(new Form(Map.of("example", command.get(1), "size", lastSize)));
        for (int i = 0; i < command.size(); i++) {
            if (command.get(i).equals("--mca")) {
                state = state.with(state.scenario().withMca(command.get(i + 1), command.get(i + 2)));
            } else if (command.get(i).equals("--openmpi")) {
                state = state.with(state.scenario().withRelease(Release.parse(command.get(i + 1))));
            }
        }
        return state;
    }

    private static Report simulation(State state, List<String> command) {
        Simulation simulation = state.simulate();
        return command.contains("--explain") ? SimulationReport.explained(simulation) : SimulationReport.of(simulation);
    }

    private static Report fit(List<String> command) {
        String rate = option(command, "--expect");
        Expectation expected = rate.isEmpty()
                ? Expectation.NONE
                : Expectation.NONE.withRate(Link.parse(rate).rate());
        TextFile file = Examples.find(command.get(1)).orElseThrow();
        return FitReport.of(Assessment.of(BenchmarkReader.readAll(file), expected));
    }

    /** Empty if the command lacks it. */
    private static String option(List<String> command, String flag) {
        return command.contains(flag) ? command.get(command.indexOf(flag) + 1) : "";
    }
}
