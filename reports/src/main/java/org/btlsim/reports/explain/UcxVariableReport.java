package org.btlsim.reports.explain;

import java.util.List;
import java.util.Optional;
import org.btlsim.reports.document.Document;
import org.btlsim.reports.document.Json;
import org.btlsim.reports.document.Report;
import org.btlsim.simulator.explain.Topic;
import org.btlsim.simulator.explain.UcxVariableFacts;
import org.btlsim.simulator.release.UcxVariable;
import org.btlsim.simulator.release.UcxVersion;

/** One of UCX's variables: what it is in one version, why it matters, and how the versions differ. */
record UcxVariableReport(UcxVariableFacts facts, UcxVersion version) {
    static Report of(Topic.Variable topic) {
        UcxVariableReport report = new UcxVariableReport(topic.facts(), topic.version());
        return Report.of(report::document, report::json);
    }

    private Document document() {
        Document.Builder page = Document.titled(facts.name()).subtitle("a variable", "UCX " + version);
        facts.explanation().ifPresent(explanation -> page.verdict(explanation.summary()));
        page.verdict(facts.in(version)
                .map(UcxVariableReport::describe)
                .orElse("UCX " + version + " does not have it, and warns of an unused variable."));
        page.table(VersionTable.of(
                "UCX",
                UcxVersion.all(),
                other -> facts.in(other).map(known -> new VersionTable.Cells(known.type(), defaultOf(known)))));
        facts.explanation()
                .ifPresentOrElse(
                        explanation -> ExplanationSection.addTo(page, explanation),
                        () -> page.paragraph("btlsim has no advice on it; ucx_info -f prints UCX's own description."));
        return page.build();
    }

    private static String describe(UcxVariable variable) {
        if (variable.isDeprecated()) {
            return "It is deprecated: UCX warns of it and ignores its value.";
        }
        return "Type " + variable.type() + ", default " + defaultOf(variable) + "."
                + spelling(variable.type())
                + (variable.aliasOf().isEmpty() ? "" : " It is another name for " + variable.aliasOf() + ".")
                + (variable.fallbacks().isEmpty()
                        ? ""
                        : " While it is not set, UCX reads " + String.join(", then ", variable.fallbacks()) + ".");
    }

    private static String spelling(String type) {
        if (type.endsWith("memunits")) {
            return " A size is a whole number with k, m, g or t, always binary: 8KB is 8192, and 8KiB is refused.";
        }
        return type.endsWith("bandwidth")
                ? " A rate is written as 2200MBps or 100Gbps, always binary: 100Gbps is 107.4 Gb/s."
                : "";
    }

    private static String defaultOf(UcxVariable variable) {
        if (!variable.hasKnownDefault()) {
            return "not fixed (it follows the machine or the transport)";
        }
        return variable.defaultText().isEmpty() ? "empty" : variable.defaultText();
    }

    private void json(Json json) {
        entry(json.text("variable", facts.name()), version)
                .flag("exists", facts.in(version).isPresent())
                .array("versions", facts.versions(), this::entry);
        ExplanationSection.addTo(json, facts.explanation().orElse(null));
        json.findings(List.of());
    }

    private Json entry(Json json, UcxVersion other) {
        Optional<UcxVariable> known = facts.in(other);
        Optional<String> fixed = known.filter(UcxVariable::hasKnownDefault).map(UcxVariable::defaultText);
        return json.text("ucx", other.name())
                .text("type", known.map(UcxVariable::type).orElse(null))
                .text("default", fixed.orElse(null));
    }
}
