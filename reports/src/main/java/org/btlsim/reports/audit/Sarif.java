package org.btlsim.reports.audit;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Consumer;
import org.btlsim.reports.document.Json;
import org.btlsim.simulator.finding.Explanation;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.input.Place;

/** Findings as a SARIF 2.1.0 log, which code hosts show beside the lines of a change. */
final class Sarif {
    private static final String SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json";

    private Sarif() {}

    static void write(List<Finding> findings, Json log) {
        List<String> rules =
                findings.stream().map(Finding::rule).distinct().sorted().toList();
        log.text("$schema", SCHEMA)
                .text("version", "2.1.0")
                .array(
                        "runs",
                        List.of(findings),
                        (run, all) -> run.object(
                                        "tool",
                                        tool -> tool.object(
                                                "driver",
                                                driver -> driver.text("name", "btlsim")
                                                        .array("rules", rules, Sarif::rule)))
                                .array(
                                        "results",
                                        all,
                                        (result, finding) -> result(finding, rules.indexOf(finding.rule()), result)));
    }

    private static void rule(Json json, String name) {
        json.text("id", name);
        Explanation.ofRule(name)
                .ifPresent(explanation -> json.object("shortDescription", text(explanation.summary()))
                        .object("help", text(String.join("\n\n", explanation.why()))));
    }

    private static void result(Finding finding, int ruleIndex, Json json) {
        String fix = finding.fix().map(text -> " Fix: " + text).orElse("");
        json.text("ruleId", finding.rule())
                .number("ruleIndex", ruleIndex)
                .text("level", finding.severity().label())
                .object(
                        "message",
                        text((finding.message() + fix).replace("[", "\\[").replace("]", "\\]")))
                .array(
                        "locations",
                        finding.place().stream().toList(),
                        (location, place) ->
                                location.object("physicalLocation", physical -> location(place, finding, physical)));
    }

    private static void location(Place place, Finding finding, Json json) {
        json.object("artifactLocation", artifact -> artifact.text("uri", uriOf(place.file())));
        if (place.hasLine()) {
            json.object("region", region -> {
                region.number("startLine", place.line());
                finding.excerpt().ifPresent(line -> region.object("snippet", text(line)));
            });
        }
    }

    private static String uriOf(String file) {
        String path = URLEncoder.encode(file.replaceFirst("^\\./", ""), StandardCharsets.UTF_8)
                .replace("+", "%20")
                .replace("%2F", "/");
        return path.startsWith("/") ? "file://" + path : path;
    }

    private static Consumer<Json> text(String text) {
        return json -> json.text("text", text);
    }
}
