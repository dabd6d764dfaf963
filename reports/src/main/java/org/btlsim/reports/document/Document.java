package org.btlsim.reports.document;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.btlsim.simulator.finding.Finding;

/**
 * What a person reads: the verdict first, then the evidence. Every string is plain text, never markup.
 *
 * @param subtitle short parts that follow the title, such as the release
 * @param verdict paragraphs
 */
public record Document(String title, List<String> subtitle, List<String> verdict, List<Block> blocks) {
    public Document {
        subtitle = List.copyOf(subtitle);
        verdict = List.copyOf(verdict);
        blocks = List.copyOf(blocks);
    }

    public static Builder titled(String title) {
        return new Builder(title);
    }

    /** The title and the subtitle on one line. */
    public String headline() {
        return subtitle.isEmpty() ? title : title + " · " + String.join(" · ", subtitle);
    }

    public List<Chart> charts() {
        List<Chart> charts = new ArrayList<>();
        for (Block block : blocks) {
            if (block instanceof Block.Figure figure) {
                charts.add(figure.chart().get());
            }
        }
        return charts;
    }

    /** Collects blocks in order. An empty list, table, code or set of findings adds nothing. */
    public static final class Builder {
        private final String title;
        private final List<String> subtitle = new ArrayList<>();
        private final List<String> verdict = new ArrayList<>();
        private final List<Block> blocks = new ArrayList<>();

        private Builder(String title) {
            this.title = title;
        }

        public Builder subtitle(String... parts) {
            subtitle.addAll(List.of(parts));
            return this;
        }

        /** Adds a paragraph to the verdict, which is shown before every block. */
        public Builder verdict(String paragraph) {
            verdict.add(paragraph);
            return this;
        }

        public Builder heading(String text) {
            return add(new Block.Heading(text));
        }

        public Builder paragraph(String text) {
            return add(new Block.Paragraph(text));
        }

        public Builder list(List<String> items) {
            return items.isEmpty() ? this : add(new Block.Items(items, false));
        }

        /** A numbered list. */
        public Builder steps(List<String> items) {
            return items.isEmpty() ? this : add(new Block.Items(items, true));
        }

        public Builder table(Table table) {
            return table.rows().isEmpty() ? this : add(table);
        }

        /** Lines to copy, which are never wrapped. */
        public Builder code(String lines) {
            return lines.isEmpty() ? this : add(new Block.Code(lines));
        }

        public Builder findings(List<Finding> findings) {
            return findings.isEmpty() ? this : add(new Block.Findings(findings));
        }

        /** Under a heading of their own. */
        public Builder findings(String heading, List<Finding> findings) {
            return findings.isEmpty() ? this : heading(heading).findings(findings);
        }

        public Builder chart(Chart chart) {
            return chart(() -> chart);
        }

        /** A chart whose data is worked out only if it is drawn; text leaves charts out. */
        public Builder chart(Supplier<? extends Chart> chart) {
            return add(new Block.Figure(chart));
        }

        public Builder add(Block block) {
            blocks.add(block);
            return this;
        }

        public Document build() {
            return new Document(title, subtitle, verdict, blocks);
        }
    }
}
