package org.btlsim.reports.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Stroke;
import java.util.List;
import org.btlsim.reports.document.Colour;

/** The colours and strokes of every chart. */
final class Palette {
    static final Color INK = new Color(0x1C2430);
    static final Color MUTED = new Color(0x556070);
    static final Color GRID = new Color(0xE3E7EC);

    static final Stroke THIN = new BasicStroke(1);
    static final Stroke THIN_DASHED = dashed(1, 3, 3);
    static final Stroke LINE = new BasicStroke(2.2f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND);
    static final Stroke DASHED = dashed(1.8f, 6, 4);

    private static final Color ALERT = new Color(0xB2182B);

    /** Okabe and Ito's colours for colour-blind readers, less the one nearest the alert, then some of Paul Tol's. */
    private static final List<Integer> SLOTS =
            List.of(0x0072B2, 0xE69F00, 0x009E73, 0xCC79A7, 0x56B4E9, 0x332288, 0x999933, 0x882255, 0xDDCC77, 0x44AA99);

    private Palette() {}

    static Color of(Colour colour) {
        if (colour.slot() < 0) {
            return colour.equals(Colour.ALERT) ? ALERT : MUTED;
        }
        return new Color(SLOTS.get(colour.slot() % SLOTS.size()));
    }

    /** The colour thinned with white: 1 leaves it as it is, 0 is white. */
    static Color tint(Color colour, double strength) {
        return new Color(
                thin(colour.getRed(), strength), thin(colour.getGreen(), strength), thin(colour.getBlue(), strength));
    }

    /** White or ink, whichever reads better on that background. */
    static Color textOn(Color background) {
        double brightness = 0.3 * background.getRed() + 0.59 * background.getGreen() + 0.11 * background.getBlue();
        return brightness < 125 ? Color.WHITE : INK;
    }

    private static int thin(int channel, double strength) {
        return (int) Math.round(255 - (255 - channel) * strength);
    }

    private static Stroke dashed(float width, float on, float off) {
        return new BasicStroke(width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {on, off}, 0);
    }
}
