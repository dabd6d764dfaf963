package org.btlsim.reports.course;

import static org.assertj.core.api.Assertions.assertThat;

import org.btlsim.reports.Samples;
import org.junit.jupiter.api.Test;

class LessonTest {
    private static final Lesson LESSON = new Lesson("01-weights", """
            # Weights

            See <script>x</script>, [the model](../model.md) and [what follows](02-bits.md).

            ## Predict

            Who carries more?

            ```console
            $ btlsim simulate two-rails --mca btl 'tcp,self'
            eth0 carries 71.4%
            ```

            ## Answer

            The faster rail.

            ![Shares](01-weights.svg)
            """);

    @Test
    void readsItsTitleAndCommand() {
        assertThat(LESSON.title()).isEqualTo("Weights");
        assertThat(LESSON.command()).containsExactly("simulate", "two-rails", "--mca", "btl", "tcp,self");
    }

    @Test
    void asksWithoutGivingTheAnswerAway() {
        assertThat(LESSON.question())
                .contains("Who carries more?", "$ btlsim simulate two-rails")
                .doesNotContain("71.4%", "The faster rail");
    }

    @Test
    void answersWithTheOutputAndALiveChart() {
        assertThat(LESSON.answer(Samples.charts("eth0").get(0), 600))
                .containsSubsequence("eth0 carries 71.4%", "The faster rail.", "<svg", "Share of eth0")
                .doesNotContain("<img");
    }

    @Test
    void keepsRawHtmlAsTextAndLinksOnlyToWhatIsServed() {
        assertThat(LESSON.question())
                .contains(
                        "See &lt;script&gt;x&lt;/script&gt;, the model and <a href=\"#lesson=02-bits\">what follows</a>.");
    }
}
