package org.btlsim.reports.text;

import java.util.ArrayList;
import java.util.List;
import org.btlsim.reports.document.Block;
import org.btlsim.reports.document.Document;
import org.btlsim.reports.document.Table;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.text.Printable;

/** Writes a document for a terminal. Charts are left out, and so is a heading that has only charts under it. */
public final class TextRenderer {
    private final List<String> parts = new ArrayList<>();

    private TextRenderer() {}

    public static String render(Document document) {
        TextRenderer page = new TextRenderer();
        page.addParagraph(document.headline());
        document.verdict().forEach(page::addParagraph);
        List<Block> blocks = document.blocks();
        for (int i = 0; i < blocks.size(); i++) {
            if (!headsOnlyCharts(blocks, i)) {
                page.add(blocks.get(i));
            }
        }
        return String.join("\n", page.parts);
    }

    private static boolean headsOnlyCharts(List<Block> blocks, int index) {
        if (!(blocks.get(index) instanceof Block.Heading)) {
            return false;
        }
        int next = index + 1;
        while (next < blocks.size() && blocks.get(next) instanceof Block.Figure) {
            next++;
        }
        return next > index + 1 && (next == blocks.size() || blocks.get(next) instanceof Block.Heading);
    }

    private void add(Block block) {
        if (block instanceof Block.Heading heading) {
            String text = Printable.line(heading.text());
            parts.add(text + "\n" + "-".repeat(Math.min(Prose.WIDTH, Prose.width(text))) + "\n");
        } else if (block instanceof Block.Paragraph paragraph) {
            addParagraph(paragraph.text());
        } else if (block instanceof Block.Items list) {
            parts.add(items(list));
        } else if (block instanceof Table table) {
            parts.add(TextTable.render(table));
        } else if (block instanceof Block.Code code) {
            parts.add(unwrapped("    ", "    ", code.text()));
        } else if (block instanceof Block.Findings list) {
            list.findings().forEach(finding -> parts.add(finding(finding)));
        }
    }

    private void addParagraph(String text) {
        parts.add(Prose.paragraph("", "", text));
    }

    private static String items(Block.Items list) {
        StringBuilder out = new StringBuilder();
        int number = 0;
        for (String item : list.items()) {
            String bullet = list.numbered() ? ++number + ". " : "- ";
            out.append(Prose.paragraph(bullet, " ".repeat(bullet.length()), item));
        }
        return out.toString();
    }

    private static String finding(Finding finding) {
        String label = finding.severity().label() + "[" + finding.rule() + "] ";
        StringBuilder out = new StringBuilder(Prose.paragraph(label, "  ", finding.message()));
        Place place = finding.place().orElse(null);
        if (place != null) {
            out.append("  --> ").append(Printable.line(place.toString())).append('\n');
        }
        if (finding.excerpt().isPresent()) {
            String number = place != null && place.hasLine() ? Integer.toString(place.line()) : "";
            String gutter = "  " + " ".repeat(number.length()) + " | ";
            out.append(
                    unwrapped("  " + number + " | ", gutter, finding.excerpt().get()));
        }
        finding.consequence().ifPresent(effect -> out.append("  consequence: " + effect.label() + "\n"));
        finding.fix().ifPresent(fix -> out.append(unwrapped("  fix: ", "       ", fix)));
        return out.toString();
    }

    /** For lines that people copy, which a break would spoil. */
    private static String unwrapped(String prefix, String indent, String text) {
        StringBuilder out = new StringBuilder();
        for (String line : Printable.lines(text).split("\n", 0)) {
            out.append(((out.length() == 0 ? prefix : indent) + line).stripTrailing())
                    .append('\n');
        }
        return out.toString();
    }
}
