package org.btlsim.reports.explain;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.btlsim.reports.document.Document;
import org.btlsim.reports.document.Json;
import org.btlsim.reports.document.Report;
import org.btlsim.simulator.explain.ParameterFacts;
import org.btlsim.simulator.explain.ParameterFacts.InRelease;
import org.btlsim.simulator.explain.Topic;
import org.btlsim.simulator.finding.Explanation;
import org.btlsim.simulator.release.Release;

/** One MCA parameter: what it is in one release, why it matters, and how the releases differ. */
record ParameterReport(ParameterFacts facts, Release release) {
    static Report of(Topic.McaParameter topic) {
        ParameterReport report = new ParameterReport(topic.facts(), topic.release());
        return Report.of(report::document, report::json);
    }

    private Document document() {
        Document.Builder page = Document.titled(facts.name()).subtitle("an MCA parameter", "Open MPI " + release);
        Explanation explanation = facts.explanation();
        if (explanation != null) {
            page.verdict(explanation.summary());
        }
        page.verdict(facts.in(release)
                .map(this::describe)
                .orElse("Open MPI " + release + " does not have it, and ignores it without a word."));
        page.table(VersionTable.of(
                "Releases",
                Release.all(),
                other -> facts.in(other).map(known -> new VersionTable.Cells(typeOf(known), defaultOf(known)))));
        if (explanation == null) {
            page.paragraph("btlsim has no advice on it; ompi_info --all prints Open MPI's own description.");
        } else {
            ExplanationSection.addTo(page, explanation);
        }
        return page.build();
    }

    private String describe(InRelease known) {
        String tables = release.equals(known.release()) ? "" : "These are the tables of " + known.release() + ". ";
        String synonyms = known.synonyms().isEmpty() ? "" : " Also named " + String.join(", ", known.synonyms()) + ".";
        return tables + "Type " + typeOf(known) + ", default " + defaultOf(known) + "." + synonyms;
    }

    private static String typeOf(InRelease known) {
        return known.parameter().type().name().toLowerCase(Locale.ROOT);
    }

    private static String defaultOf(InRelease known) {
        String text = known.defaultText();
        if (text == null) {
            return "not fixed (it follows the build, the machine or another parameter)";
        }
        return text.isEmpty() ? "empty" : text;
    }

    private void json(Json json) {
        Optional<InRelease> own = facts.in(release);
        json.text("parameter", facts.name())
                .text("openmpi", release.name())
                .flag("exists", own.isPresent())
                .text("type", own.map(ParameterReport::typeOf).orElse(null))
                .text("default", own.map(InRelease::defaultText).orElse(null))
                .texts("synonyms", own.map(InRelease::synonyms).orElse(List.of()))
                .array("releases", facts.history(), ParameterReport::entry);
        ExplanationSection.addTo(json, facts.explanation());
        json.findings(List.of());
    }

    private static void entry(Json json, InRelease known) {
        json.text("openmpi", known.release().name()).text("type", typeOf(known)).text("default", known.defaultText());
    }
}
