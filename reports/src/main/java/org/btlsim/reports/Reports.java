package org.btlsim.reports;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Optional;
import org.btlsim.reports.chart.Charts;
import org.btlsim.reports.csv.CsvRenderer;
import org.btlsim.reports.document.Chart;
import org.btlsim.reports.document.Format;
import org.btlsim.reports.document.Json;
import org.btlsim.reports.document.Report;
import org.btlsim.reports.html.HtmlRenderer;
import org.btlsim.reports.simulate.SimulationReport;
import org.btlsim.reports.simulate.TuningReport;
import org.btlsim.reports.text.TextRenderer;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.simulation.Simulation;
import org.btlsim.simulator.simulation.Tuning;

/**
 * Makes and writes reports. Safe to call from several threads.
 *
 * <pre>{@code
 * String page = Reports.toString(Reports.of(simulation), Format.HTML);
 * }</pre>
 */
public final class Reports {
    private Reports() {}

    /** What {@code btlsim simulate} gives, as text, JSON, CSV, HTML or a chart. */
    public static Report of(Simulation simulation) {
        return SimulationReport.of(simulation);
    }

    /** What {@code btlsim tune} gives, as text, JSON, CSV, HTML or a chart. */
    public static Report of(Tuning tuning) {
        return TuningReport.of(tuning);
    }

    /**
     * Writes a report to a stream, which is flushed and left open. Text is UTF-8.
     *
     * @throws BadInputException if the report has no such format, such as a picture of a result without a chart
     */
    public static void write(Report report, Format format, OutputStream out) throws IOException {
        Writer text = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
        Optional<String> verbatim = report.verbatim(format);
        if (verbatim.isPresent()) {
            text.write(verbatim.get());
        } else {
            render(report, format, out, text);
        }
        text.flush();
    }

    /** A report in any format but PNG, as a string. */
    public static String toString(Report report, Format format) {
        if (format == Format.PNG) {
            throw new IllegalArgumentException("PNG is not text");
        }
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            write(report, format, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toString(UTF_8);
    }

    private static void render(Report report, Format format, OutputStream out, Writer text) throws IOException {
        switch (format) {
            case TEXT -> text.write(TextRenderer.render(report.document()));
            case JSON -> Json.write(report.json(), out);
            case SARIF -> Json.write(report.sarif().orElseThrow(() -> lacks("SARIF form")), out);
            case CSV -> CsvRenderer.write(report.data().orElseThrow(() -> lacks("table for CSV")), text);
            case HTML -> text.write(HtmlRenderer.page(report.documentWithAppendix()));
            case PNG -> Charts.writePng(chart(report), report.document().headline(), out);
            case SVG ->
                text.write(Charts.captionedSvg(chart(report), report.document().headline()));
            default -> throw lacks("." + format.extension() + " form");
        }
    }

    private static Chart chart(Report report) {
        return report.chart().orElseThrow(() -> lacks("chart"));
    }

    private static BadInputException lacks(String what) {
        return new BadInputException("this result has no " + what, "ask for another format, such as text or JSON");
    }
}
