package org.btlsim.reports.explain;

import java.util.Optional;
import org.btlsim.reports.document.Document;
import org.btlsim.reports.document.Json;
import org.btlsim.simulator.finding.Explanation;
import org.jspecify.annotations.Nullable;

/** The why and the two examples, which rules and parameters show alike. */
final class ExplanationSection {
    private static final String BULLET = "- ";

    private ExplanationSection() {}

    static void addTo(Document.Builder page, Explanation explanation) {
        for (String block : explanation.why()) {
            if (block.startsWith(BULLET)) {
                page.list(block.lines()
                        .map(item -> item.substring(BULLET.length()))
                        .toList());
            } else {
                page.paragraph(block);
            }
        }
        Optional.ofNullable(explanation.bad())
                .ifPresent(example -> page.heading("Bad").code(example));
        Optional.ofNullable(explanation.good())
                .ifPresent(example -> page.heading("Good").code(example));
    }

    static void addTo(Json json, @Nullable Explanation explanation) {
        if (explanation == null) {
            json.unknown("summary").unknown("why").unknown("bad").unknown("good");
        } else {
            json.text("summary", explanation.summary())
                    .text("why", String.join("\n\n", explanation.why()))
                    .text("bad", explanation.bad())
                    .text("good", explanation.good());
        }
    }
}
