package org.btlsim.reports.document;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.btlsim.simulator.input.Internal;
import org.jspecify.annotations.Nullable;

/**
 * One result in every form that it can take. Immutable; a form is built only when it is asked for.
 *
 * <pre>{@code
 * Report.of(() -> document(result), json -> json.number("hosts", 2).findings(result.findings()))
 *         .withData(() -> data(result));
 * }</pre>
 */
public final class Report {
    private final Supplier<Document> document;
    private final Consumer<Json> json;
    private final Map<Format, Supplier<String>> verbatim = new HashMap<>();
    private @Nullable Supplier<DataTable> data;
    private @Nullable Supplier<? extends Chart> chart;
    private @Nullable Consumer<Json> sarif;
    private @Nullable Consumer<Document.Builder> appendix;

    private Report(Supplier<Document> document, Consumer<Json> json) {
        this.document = document;
        this.json = json;
    }

    /**
     * A report with the two forms that every result has.
     *
     * @param document what text and HTML show
     * @param json writes the fields of the one JSON object
     */
    @Internal
    public static Report of(Supplier<Document> document, Consumer<Json> json) {
        return new Report(document, json);
    }

    /** With the table that CSV holds. */
    @Internal
    public Report withData(Supplier<DataTable> table) {
        return changed(copy -> copy.data = table);
    }

    /** With the chart that PNG and SVG hold, in place of the document's first. */
    @Internal
    public Report withChart(Supplier<? extends Chart> main) {
        return changed(copy -> copy.chart = main);
    }

    /** With closing sections that only HTML has: what a reader of a filed report needs, and one at a terminal has at hand. */
    @Internal
    public Report withAppendix(Consumer<Document.Builder> sections) {
        return changed(copy -> copy.appendix = sections);
    }

    /** With the fields of a SARIF log. */
    @Internal
    public Report withSarif(Consumer<Json> log) {
        return changed(copy -> copy.sarif = log);
    }

    /** With a form that is written just as it is given, such as a scenario or a parameter file. */
    @Internal
    public Report withVerbatim(Format format, Supplier<String> text) {
        return changed(copy -> copy.verbatim.put(format, text));
    }

    @Internal
    public Document document() {
        return document.get();
    }

    @Internal
    public Document documentWithAppendix() {
        Document main = document();
        Document.Builder page = Document.titled(main.title());
        main.blocks().forEach(page::add);
        if (appendix != null) {
            appendix.accept(page);
        }
        return new Document(
                main.title(), main.subtitle(), main.verdict(), page.build().blocks());
    }

    @Internal
    public Consumer<Json> json() {
        return json;
    }

    @Internal
    public Optional<DataTable> data() {
        return Optional.ofNullable(data).map(Supplier::get);
    }

    /** The main chart. */
    @Internal
    public Optional<Chart> chart() {
        return chart == null ? document().charts().stream().findFirst() : Optional.of(chart.get());
    }

    @Internal
    public Optional<Consumer<Json>> sarif() {
        return Optional.ofNullable(sarif);
    }

    @Internal
    public Optional<String> verbatim(Format format) {
        return Optional.ofNullable(verbatim.get(format)).map(Supplier::get);
    }

    private Report changed(Consumer<Report> change) {
        Report copy = new Report(document, json);
        copy.verbatim.putAll(verbatim);
        copy.data = data;
        copy.chart = chart;
        copy.sarif = sarif;
        copy.appendix = appendix;
        change.accept(copy);
        return copy;
    }
}
