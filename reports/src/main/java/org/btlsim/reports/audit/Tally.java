package org.btlsim.reports.audit;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.btlsim.reports.document.Table;
import org.btlsim.simulator.audit.Audit;
import org.btlsim.simulator.audit.Mending;
import org.btlsim.simulator.finding.Consequence;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Severity;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.text.Groups;
import org.btlsim.simulator.text.Listing;
import org.btlsim.simulator.text.Numbers;

/** Sums up findings, for the top of a report. */
public record Tally(List<Finding> findings) {
    private static final int MOST_LINES_NAMED = 5;

    private record Row(Severity severity, String file, String rule) {}

    /** The job, or whichever it is that suffers the worst consequence, is the subject. */
    String faults(String subject) {
        String counts = serious();
        if (counts.isEmpty()) {
            return unreadNotes() == 0 ? "No errors or warnings." : "No errors or warnings in what was read.";
        }
        return counts
                + worst().map(worst -> ": " + subject + " " + worst.label()).orElse("") + ".";
    }

    /** Such as "1 error and 2 warnings"; empty if there is neither. */
    public String serious() {
        return Stream.of(Severity.ERROR, Severity.WARNING)
                .filter(severity -> count(severity) > 0)
                .map(severity -> Numbers.count(count(severity), severity.label()))
                .collect(Collectors.joining(" and "));
    }

    /** What was not judged, what was switched off and what btlsim can mend, each with a leading blank. */
    String asides(int suppressed) {
        long unread = unreadNotes();
        long curable = findings.stream().filter(Tally::isCurable).count();
        String notes = Numbers.count(unread, "note") + (unread == 1 ? " marks" : " mark");
        return (unread == 0 ? "" : " " + notes + " text that was not judged.")
                + (suppressed == 0 ? "" : " Switched off: " + Numbers.count(suppressed, "finding") + ".")
                + (curable == 0 ? "" : " --fix mends " + curable + ".");
    }

    /** Worst first. It has the errors and warnings, and the notes on unread text. */
    Table byFileAndRule() {
        Map<Row, List<Finding>> rows = findings.stream()
                .filter(finding -> finding.isSerious() || Audit.marksUnreadText(finding))
                .sorted(Comparator.comparing(Finding::severity).thenComparing(Tally::gravity))
                .collect(Groups.by(finding -> new Row(
                        finding.severity(), finding.place().map(Place::file).orElse(""), finding.rule())));
        Table.Builder table = Table.builder().left("Severity", "File", "Rule", "Lines");
        rows.forEach((row, found) -> table.row(row.severity().label(), row.file(), row.rule(), linesOf(found)));
        return table.build();
    }

    private static int gravity(Finding finding) {
        return finding.consequence()
                .map(worst -> List.of(Consequence.values()).indexOf(worst))
                .orElse(Integer.MAX_VALUE);
    }

    private static String linesOf(List<Finding> findings) {
        return Listing.first(
                MOST_LINES_NAMED,
                findings.stream()
                        .flatMap(finding -> finding.place().filter(Place::hasLine).stream())
                        .map(Place::line)
                        .distinct()
                        .sorted()
                        .map(String::valueOf)
                        .toList());
    }

    private Optional<Consequence> worst() {
        return findings.stream()
                .filter(Finding::isSerious)
                .flatMap(finding -> finding.consequence().stream())
                .min(Comparator.naturalOrder());
    }

    private static boolean isCurable(Finding finding) {
        return !Mending.replacementsOf(finding).isEmpty();
    }

    private long count(Severity severity) {
        return findings.stream()
                .filter(finding -> finding.severity() == severity)
                .count();
    }

    private long unreadNotes() {
        return findings.stream().filter(Audit::marksUnreadText).count();
    }
}
