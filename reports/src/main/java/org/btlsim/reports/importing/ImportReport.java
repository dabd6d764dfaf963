package org.btlsim.reports.importing;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.btlsim.reports.document.Document;
import org.btlsim.reports.document.Format;
import org.btlsim.reports.document.Json;
import org.btlsim.reports.document.Report;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.inventory.Imported;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.text.Spelling;

/** Reports an import. As text it is the scenario itself, with the rest in comments on top. */
public final class ImportReport {
    private ImportReport() {}

    /**
     * Makes the report.
     *
     * @param writer gives the scenario as YAML, below these paragraphs of comment
     */
    public static Report of(Imported imported, Function<List<String>, String> writer) {
        Supplier<String> yaml = () -> writer.apply(preface(imported));
        Supplier<Document> page = () ->
                Document.titled(imported.scenario().name()).code(yaml.get()).build();
        return Report.of(page, json -> writeJson(imported, json))
                .withVerbatim(Format.TEXT, yaml)
                .withVerbatim(Format.YAML, yaml);
    }

    private static void writeJson(Imported imported, Json json) {
        json.number("hosts", imported.hosts())
                .number("switches", imported.switches())
                .number("links", imported.links())
                .array(
                        "ports",
                        imported.ports(),
                        (item, port) -> item.text("name", port.name())
                                .text("host", port.host())
                                .text("state", port.state())
                                .mbps("data_rate_mbps", port.dataRate()))
                .findings(imported.findings());
    }

    private static List<String> preface(Imported imported) {
        List<String> paragraphs = new ArrayList<>(List.of(summary(imported), ""));
        for (Finding finding : imported.findings()) {
            paragraphs.add(headline(finding));
            finding.excerpt().ifPresent(line -> paragraphs.add("  " + Spelling.quote(line)));
            finding.fix().ifPresent(fix -> paragraphs.add("  fix: " + fix));
        }
        return paragraphs;
    }

    /** A finding on one line. */
    public static String headline(Finding finding) {
        return finding.severity().label() + "[" + finding.rule() + "] " + finding.message()
                + finding.place().map(place -> " (" + place + ")").orElse("");
    }

    private static String summary(Imported imported) {
        String hosts = Numbers.count(imported.hosts(), "host");
        String found = imported.switches() == 0 && imported.links() == 0
                ? hosts + " with " + Numbers.count(imported.ports().size(), "port")
                : hosts + ", " + Numbers.count(imported.switches(), "switch") + " and "
                        + Numbers.count(imported.links(), "cable");
        return "Found " + found + ". Each link is a data rate, after line coding.";
    }
}
