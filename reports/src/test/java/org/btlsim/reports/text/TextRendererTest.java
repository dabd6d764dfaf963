package org.btlsim.reports.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.btlsim.reports.Samples;
import org.btlsim.reports.document.Document;
import org.btlsim.reports.document.Table;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.junit.jupiter.api.Test;

class TextRendererTest {
    @Test
    void laysOutEveryKindOfBlock() {
        assertThat(TextRenderer.render(Samples.report("ib0").document())).isEqualTo("""
                Rail ib0 · Open MPI 4.1 · ib0

                ib0 is slow.

                About ib0
                ---------

                Mind ib0

                - ib0

                1. ib0

                ib0
                Rail   ib0
                ib0   7.2%

                    echo ib0

                warning[unit-mismatch] ib0 is declared in MB/s.
                  --> ib0:12
                  12 | btl_tcp_bandwidth_ib0 = 1250
                  consequence: runs silently wrong
                  fix: --mca btl_tcp_bandwidth_ib0 10000
                """);
    }

    @Test
    void spellsOutWhatWouldMoveTheCursorOrReorderALine() {
        assertThat(TextRenderer.render(
                        Samples.report("a\u001b[2J\r\u202e\u009b").document()))
                .contains("a\\u001b[2J\\u000d\\u202e\\u009b is slow.")
                .doesNotContain("\u001b", "\r", "\u202e", "\u009b");
    }

    @Test
    void wrapsProseButKeepsANumberWithItsUnit() {
        String word = "x".repeat(93);

        assertThat(render(Document.titled("T").verdict(word + " 10000 Mb/s, or so")))
                .endsWith(word + "\n10000 Mb/s, or so\n");
    }

    @Test
    void neverWrapsAFix() {
        String fix = "--mca name value ".repeat(12).strip();

        assertThat(render(Document.titled("T")
                        .findings(List.of(Finding.note(RuleId.IDLE_RAIL, "Hm.").withAdvice(fix)))))
                .endsWith("  fix: " + fix + "\n");
    }

    @Test
    void wrapsALongLastColumnUnderItself() {
        String word = "x".repeat(60);
        Table table =
                Table.builder().left("BTL", "Why").row("mx", word + " " + word).build();

        assertThat(render(Document.titled("T").table(table))).endsWith("mx   " + word + "\n     " + word + "\n");
    }

    @Test
    void alignsWideCharacters() {
        Table table =
                Table.builder().left("", "").row("計算", "a").row("node1", "b").build();

        assertThat(render(Document.titled("T").table(table))).isEqualTo("T\n\n計算   a\nnode1  b\n");
    }

    @Test
    void leavesOutChartsAndTheirHeadingWithoutBuildingThem() {
        Document.Builder document = Document.titled("T").heading("Charts").chart(() -> {
            throw new AssertionError("built a chart");
        });

        assertThat(render(document)).isEqualTo("T\n");
    }

    private static String render(Document.Builder document) {
        return TextRenderer.render(document.build());
    }
}
