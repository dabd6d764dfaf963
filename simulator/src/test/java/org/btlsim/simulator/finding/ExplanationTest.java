package org.btlsim.simulator.finding;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ExplanationTest {
    @Test
    void readsParagraphsAndKeepsExamplesAsWritten() {
        String markdown = """
                # Passed over

                ## first
                When it
                fires.

                Why.

                More.

                ### Bad
                ```sh
                ## a comment

                  indented
                ```
                ### Good
                ```
                cured
                ```

                ## second
                A note.
                """;
        assertThat(Explanation.parse("family", markdown))
                .containsExactly(
                        new Explanation(
                                "first",
                                "family",
                                "When it fires.",
                                List.of("Why.", "More."),
                                "## a comment\n\n  indented",
                                "cured"),
                        new Explanation("second", "family", "A note.", List.of(), null, null));
    }

    @Test
    void explainsEachRuleOnceAndSaysWhy() {
        assertThat(Explanation.ofRules())
                .extracting(Explanation::name)
                .containsExactlyInAnyOrderElementsOf(
                        Stream.of(RuleId.values()).map(RuleId::label).toList());
        assertThat(Explanation.ofRules())
                .filteredOn(rule -> rule.why().isEmpty())
                .isEmpty();
    }
}
