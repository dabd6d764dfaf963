package org.btlsim.reports.html;

import static org.assertj.core.api.Assertions.assertThat;

import org.btlsim.reports.Samples;
import org.junit.jupiter.api.Test;

class HtmlRendererTest {
    @Test
    void keepsMarkupInANameAsText() {
        String html = HtmlRenderer.page(
                Samples.report("</title><img src=x>\u202e\u001b").document());

        assertThat(html)
                .contains("<td>&lt;/title&gt;&lt;img src=x&gt;\\u202e\\u001b</td>")
                .doesNotContain("<img", "\u202e", "\u001b");
    }

    @Test
    void isOneFileThatFetchesNothing() {
        String html = HtmlRenderer.page(Samples.report("eth0").document());

        assertThat(html).contains("<style>", "<svg").doesNotContain("src=", "href=", "url(", "@import", "<script");
    }

    @Test
    void givesTheVerdictThenTheEvidenceThenTheFix() {
        assertThat(HtmlRenderer.page(Samples.report("eth0").document()))
                .containsSubsequence(
                        "<h1>Rail eth0</h1>",
                        "Open MPI 4.1 · eth0",
                        "<p>eth0 is slow.</p>",
                        "<td class=\"number\">7.2%</td>",
                        "<code>unit-mismatch</code>",
                        "eth0:12",
                        "runs silently wrong",
                        "<code>--mca btl_tcp_bandwidth_eth0 10000</code>");
    }
}
