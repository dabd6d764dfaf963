package org.btlsim.reports.document;

import java.util.List;
import java.util.function.Supplier;
import org.btlsim.simulator.finding.Finding;

/** One part of a document's body. */
public sealed interface Block
        permits Block.Heading, Block.Paragraph, Block.Items, Block.Code, Block.Findings, Block.Figure, Table {
    record Heading(String text) implements Block {}

    record Paragraph(String text) implements Block {}

    record Items(List<String> items, boolean numbered) implements Block {
        public Items {
            items = List.copyOf(items);
        }
    }

    record Code(String text) implements Block {}

    record Findings(List<Finding> findings) implements Block {
        public Findings {
            findings = List.copyOf(findings);
        }
    }

    record Figure(Supplier<? extends Chart> chart) implements Block {}
}
