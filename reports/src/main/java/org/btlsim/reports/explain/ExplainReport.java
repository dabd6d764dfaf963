package org.btlsim.reports.explain;

import java.util.List;
import java.util.stream.Collectors;
import org.btlsim.reports.document.Document;
import org.btlsim.reports.document.Json;
import org.btlsim.reports.document.Report;
import org.btlsim.reports.document.Table;
import org.btlsim.simulator.explain.Topic;
import org.btlsim.simulator.finding.Explanation;
import org.btlsim.simulator.text.Groups;

/** The report of {@code explain}. */
public final class ExplainReport {
    private ExplainReport() {}

    public static Report of(Topic topic) {
        if (topic instanceof Topic.Btls btls) {
            return BtlsReport.of(btls);
        }
        if (topic instanceof Topic.McaParameter parameter) {
            return ParameterReport.of(parameter);
        }
        if (topic instanceof Topic.Variable variable) {
            return UcxVariableReport.of(variable);
        }
        return topic instanceof Topic.Rule rule ? ofRule(rule.explanation()) : ofIndex((Topic.Index) topic);
    }

    private static Report ofRule(Explanation rule) {
        Document.Builder page =
                Document.titled(rule.name()).subtitle("a rule", rule.family()).verdict(rule.summary());
        ExplanationSection.addTo(page, rule);
        return Report.of(page::build, json -> {
            ExplanationSection.addTo(json.text("rule", rule.name()).text("family", rule.family()), rule);
            json.findings(List.of());
        });
    }

    private static Report ofIndex(Topic.Index index) {
        return Report.of(
                () -> indexPage(index),
                json -> json.texts("topics", List.of(Topic.BTLS))
                        .array("rules", index.rules(), ExplainReport::entry)
                        .array("parameters", index.parameters(), ExplainReport::entry)
                        .array("variables", index.variables(), ExplainReport::entry)
                        .findings(List.of()));
    }

    private static Document indexPage(Topic.Index index) {
        Table topics = Table.builder()
                .left("", "")
                .row(
                        "btlsim explain btls",
                        "Each BTL's bandwidth figure, and whether it is sound; --openmpi picks the release")
                .row("btlsim explain RULE", "Why a finding matters, with a bad and a good example")
                .row(
                        "btlsim explain PARAMETER",
                        "Any btl, bml or pml parameter: its type, default, synonyms and releases")
                .row("btlsim explain UCX_NAME", "Any variable of UCX, likewise; --ucx picks the version")
                .build();
        Table.Builder rules = Table.builder().left("", "");
        Groups.of(index.rules(), Explanation::family).forEach((family, members) -> rules.row(family, namesOf(members)));
        return Document.titled("Topics")
                .table(topics)
                .heading("Rules")
                .table(rules.build())
                .heading("Parameters that come with advice")
                .paragraph(namesOf(index.parameters()))
                .heading("UCX's variables that come with advice")
                .paragraph(namesOf(index.variables()))
                .build();
    }

    private static String namesOf(List<Explanation> explanations) {
        return explanations.stream().map(Explanation::name).collect(Collectors.joining(", "));
    }

    private static void entry(Json json, Explanation explanation) {
        json.text("name", explanation.name()).text("summary", explanation.summary());
    }
}
