package org.btlsim.cli.serve;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.btlsim.cli.fit.FitCommand;
import org.btlsim.cli.shell.CommandFactory;
import org.btlsim.cli.shell.OutputOptions;
import org.btlsim.cli.shell.Shell;
import org.btlsim.cli.shell.Terminal;
import org.btlsim.cli.simulate.SimulateCommand;
import org.btlsim.reports.chart.Charts;
import org.btlsim.reports.course.Lesson;
import org.btlsim.reports.course.Sheet;
import org.btlsim.reports.document.Chart;
import org.btlsim.reports.document.Json;
import org.btlsim.reports.document.Report;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.text.Spelling;
import picocli.CommandLine;

/** Answers the page's request for a lesson. */
final class Lessons {
    private static final List<Lesson> ALL = Course.lessons();
    private static final List<Sheet> SHEETS = Course.sheets();
    private static final Map<String, Chart> CHARTS = new ConcurrentHashMap<>();

    private Lessons() {}

    static void reply(Form form, Json json) {
        json.array("lessons", ALL, (item, lesson) -> heading(item, lesson.id(), lesson.title()))
                .array("sheets", SHEETS, (item, sheet) -> heading(item, sheet.id(), sheet.title()));
        for (Sheet sheet : SHEETS) {
            if (sheet.id().equals(form.get("id"))) {
                heading(json, sheet.id(), sheet.title()).text("question", sheet.html());
                return;
            }
        }
        Lesson lesson = find(form.get("id"));
        Chart chart = CHARTS.computeIfAbsent(lesson.id(), id -> chartOf(lesson.chartCommand()));
        String svg = Charts.svg(chart, form.chartWidth());
        heading(json, lesson.id(), lesson.title())
                .text("question", lesson.question(svg))
                .text("answer", lesson.answer(svg))
                .object("state", stateOf(lesson.scenarioCommand())::write);
    }

    private static Json heading(Json json, String id, String title) {
        return json.text("id", id).text("title", title);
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

    /** The bundled scenario that the command names, with its settings and the last of its sizes. */
    private static State stateOf(List<String> command) {
        int sizes = command.indexOf("--sizes");
        String size = sizes < 0 ? "" : command.get(sizes + 1).replaceFirst(".*,", "");
        State state = State.of(new Form(Map.of("example", command.get(1), "size", size)));
        for (int i = 0; i < command.size(); i++) {
            if (command.get(i).equals("--mca")) {
                state = state.with(state.scenario().withMca(command.get(i + 1), command.get(i + 2)));
            } else if (command.get(i).equals("--env")) {
                String[] variable = command.get(i + 1).split("=", 2);
                state = state.with(state.scenario().withEnv(variable[0], variable[1]));
            }
        }
        return state;
    }

    /** Runs the lesson's own command, in an empty folder so that it finds only bundled files. */
    private static Chart chartOf(List<String> command) {
        try {
            Path folder = Files.createTempDirectory("btlsim-lesson");
            try {
                return reportOf(command, Terminal.silent(folder)).chart().orElseThrow();
            } finally {
                Files.delete(folder);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Report reportOf(List<String> command, Terminal terminal) {
        Class<?> type = command.get(0).equals("fit") ? FitCommand.class : SimulateCommand.class;
        CommandLine line = new CommandLine(type, new CommandFactory(terminal));
        List<Report> reports = new ArrayList<>();
        for (Object mixin : line.getMixins().values()) {
            if (mixin instanceof OutputOptions output) {
                output.divertTo(reports::add);
            }
        }
        Shell.execute(line, terminal, command.stream().skip(1).toArray(String[]::new));
        return reports.get(0);
    }
}
