package org.btlsim.reports.audit;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.btlsim.reports.document.Json;
import org.btlsim.simulator.audit.Audited;
import org.btlsim.simulator.audit.Mending;
import org.btlsim.simulator.finding.Explanation;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix.Replacement;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.input.Span;
import org.btlsim.simulator.text.Groups;

/** Findings as a SARIF 2.1.0 log, which code hosts show beside the lines of a change. */
record Sarif(List<Finding> findings, List<String> rules) {
    private static final String SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json";

    /** A code host shows no result without a location, so one that has no place is put on the first file judged. */
    static void write(Audited audit, Json log) {
        List<Finding> findings = audit.findings().stream()
                .map(finding -> finding.at(finding.place()
                        .or(() -> audit.firstFile().map(Place::of))
                        .orElse(null)))
                .toList();
        List<String> rules =
                findings.stream().map(Finding::rule).distinct().sorted().toList();
        log.text("$schema", SCHEMA)
                .text("version", "2.1.0")
                .array("runs", List.of(new Sarif(findings, rules)), (json, sarif) -> sarif.run(json));
    }

    private void run(Json json) {
        Consumer<Json> driver = fields -> fields.text("name", "btlsim").array("rules", rules, Sarif::rule);
        json.object("tool", tool -> tool.object("driver", driver))
                .text("columnKind", "utf16CodeUnits")
                .array("results", findings, this::result);
    }

    private static void rule(Json json, String name) {
        json.text("id", name);
        Explanation.ofRule(name)
                .ifPresent(explanation -> json.object("shortDescription", message(explanation.summary()))
                        .object("help", message(String.join("\n\n", explanation.why()))));
    }

    private void result(Json json, Finding finding) {
        String fix = finding.fix().map(text -> " Fix: " + text).orElse("");
        json.text("ruleId", finding.rule())
                .number("ruleIndex", rules.indexOf(finding.rule()))
                .text("level", finding.severity().label())
                .object("message", message(withoutLinks(finding.message() + fix)))
                .array(
                        "locations",
                        finding.place().stream().toList(),
                        (location, place) -> location(location, place, finding));
        List<Replacement> replacements = Mending.replacementsOf(finding);
        if (!replacements.isEmpty()) {
            Map<String, List<Replacement>> byFile =
                    Groups.of(replacements, part -> part.span().file());
            json.array("fixes", List.of(finding.fix().orElseThrow()), (item, text) -> {
                item.object("description", message(withoutLinks(text)));
                item.array("artifactChanges", byFile.entrySet(), Sarif::change);
            });
        }
    }

    /** A flag, the environment and standard input are no files, and a code host would look for them in vain. */
    private static void location(Json json, Place place, Finding finding) {
        String file = place.file();
        if (file.equals("<stdin>") || (!place.hasLine() && (file.startsWith("--") || file.equals("environment")))) {
            json.array("logicalLocations", List.of(place), (item, name) -> item.text("name", name.toString()));
            return;
        }
        json.object("physicalLocation", physical -> {
            physical.object("artifactLocation", artifact(file));
            if (place.hasLine()) {
                physical.object("region", region -> {
                    region.number("startLine", place.line());
                    finding.excerpt()
                            .ifPresent(line -> region.object("snippet", snippet -> snippet.text("text", line)));
                });
            }
        });
    }

    private static void change(Json json, Map.Entry<String, List<Replacement>> ofFile) {
        json.object("artifactLocation", artifact(ofFile.getKey()));
        json.array("replacements", ofFile.getValue(), (item, replacement) -> {
            item.object("deletedRegion", region(replacement.span()));
            item.object("insertedContent", content -> content.text("text", replacement.text()));
        });
    }

    private static Consumer<Json> region(Span span) {
        return json -> json.number("startLine", span.line())
                .number("startColumn", span.column())
                .number("endLine", span.endLine())
                .number("endColumn", span.endColumn());
    }

    private static Consumer<Json> artifact(String file) {
        String path = URLEncoder.encode(file.replaceFirst("^\\./", ""), StandardCharsets.UTF_8)
                .replace("+", "%20")
                .replace("%2F", "/");
        return json -> json.text("uri", path.startsWith("/") ? "file://" + path : path);
    }

    /** Brackets would make a link of a user's text. */
    private static String withoutLinks(String text) {
        return text.replace("[", "\\[").replace("]", "\\]");
    }

    /** A single brace would start a placeholder. */
    private static Consumer<Json> message(String text) {
        return json -> json.text("text", text.replace("{", "{{").replace("}", "}}"));
    }
}
