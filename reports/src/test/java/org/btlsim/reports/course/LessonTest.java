package org.btlsim.reports.course;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LessonTest {
    private static final Lesson LESSON = new Lesson("01-weights", """
            # Weights

            See <script>x</script>, [the model](../model.md) and [what follows](02-bits.md).

            ## Predict

            Who carries more?

            ```console
            $ btlsim simulate two-rails --mca btl 'tcp,self'
            ...
            ```

            ## Answer

            The faster rail.

            ```console
            $ btlsim simulate two-rails --versus 4.1 -o 01-weights.svg
            eth0 carries 71.4%
            ```

            ![Shares](01-weights.svg)
            """);

    @Test
    void readsItsTitleAndCommands() {
        assertThat(LESSON.title()).isEqualTo("Weights");
        assertThat(LESSON.chartCommand()).endsWith("--versus", "4.1", "-o", "01-weights.svg");
        assertThat(LESSON.scenarioCommand()).containsExactly("simulate", "two-rails", "--mca", "btl", "tcp,self");
    }

    @Test
    void asksWithoutGivingTheAnswerAway() {
        assertThat(LESSON.question(""))
                .contains("Who carries more?", "$ btlsim simulate two-rails")
                .doesNotContain("71.4%", "The faster rail", "...");
    }

    @Test
    void answersWithTheOutputAndALiveChart() {
        assertThat(LESSON.answer("<svg/>"))
                .containsSubsequence("The faster rail.", "eth0 carries 71.4%", "<svg/>")
                .doesNotContain("<img");
    }

    @Test
    void keepsRawHtmlAsTextAndLinksOnlyToWhatIsServed() {
        assertThat(LESSON.question(""))
                .contains(
                        "See &lt;script&gt;x&lt;/script&gt;, the model and <a href=\"#lesson=02-bits\">what follows</a>.");
    }
}
