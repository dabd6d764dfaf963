package org.btlsim.reports.chart;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.font.FontRenderContext;
import java.awt.geom.Rectangle2D;
import java.util.Collection;
import org.btlsim.simulator.text.Printable;

/** The sizes of text in a chart, with the means to measure and draw it. */
enum Lettering {
    TITLE(16),
    LABEL(13),
    SMALL(11.5f);

    private static final FontRenderContext METRICS = new FontRenderContext(null, true, true);
    private static final int LONGEST_LABEL = 200;

    /** From the middle of a line down to its baseline, as a part of the size. */
    private static final float BASELINE = 0.35f;

    private final float size;

    Lettering(float size) {
        this.size = size;
    }

    Font font() {
        return BundledFont.load().deriveFont(size);
    }

    double lineHeight() {
        return Math.ceil(size * 1.3);
    }

    double width(String text) {
        return font().getStringBounds(Printable.line(text), METRICS).getWidth();
    }

    double widest(Collection<String> texts) {
        return texts.stream().mapToDouble(this::width).max().orElse(0);
    }

    /** The text made printable, and shortened in the middle if it is too wide: names differ most at their ends. */
    String fit(String text, double room) {
        String whole = Printable.line(text);
        String shown = whole;
        int[] characters = whole.codePoints().toArray();
        for (int kept = Math.min(characters.length - 1, LONGEST_LABEL); kept > 0 && width(shown) > room; kept--) {
            int tail = kept / 2;
            shown = new String(characters, 0, kept - tail) + "…"
                    + new String(characters, characters.length - tail, tail);
        }
        return shown;
    }

    /** The space that the text takes when centred on a point. */
    Rectangle2D box(String text, double x, double y) {
        double width = width(text) + 6;
        return new Rectangle2D.Double(x - width / 2, y - lineHeight() / 2, width, lineHeight());
    }

    /** In each of these, y is the middle of the line. */
    void drawFrom(Graphics2D graphics, String text, Color colour, double x, double y) {
        graphics.setFont(font());
        graphics.setPaint(colour);
        graphics.drawString(Printable.line(text), (float) x, (float) y + BASELINE * size);
    }

    void drawCentred(Graphics2D graphics, String text, Color colour, double x, double y) {
        drawFrom(graphics, text, colour, x - width(text) / 2, y);
    }

    void drawUpTo(Graphics2D graphics, String text, Color colour, double x, double y) {
        drawFrom(graphics, text, colour, x - width(text), y);
    }
}
