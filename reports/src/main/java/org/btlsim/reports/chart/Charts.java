package org.btlsim.reports.chart;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.btlsim.reports.document.BarChart;
import org.btlsim.reports.document.Chart;
import org.btlsim.reports.document.Colour;
import org.btlsim.reports.document.Diagram;
import org.btlsim.reports.document.HeatMap;
import org.btlsim.reports.document.Timeline;
import org.btlsim.reports.document.XyChart;

/** Draws charts. Safe to call from several threads. */
public final class Charts {
    /** The usual width, in CSS pixels. A diagram or a heat map takes more if it needs it. */
    public static final int WIDTH = 800;

    /** Device pixels to a CSS pixel, so that a PNG stays sharp in print and on slides. */
    private static final int DENSITY = 2;

    private Charts() {}

    /** An {@code svg} element that can stand alone or inside HTML: it has no ids and refers to nothing. */
    public static String svg(Chart chart, int width) {
        return Svg.of(picture(chart, width));
    }

    /** For a file of its own, where the caption must say what the chart is of. */
    public static String captionedSvg(Chart chart, String caption) {
        return Svg.of(picture(chart, WIDTH).withCaption(caption));
    }

    public static void writePng(Chart chart, String caption, OutputStream out) throws IOException {
        Picture picture = picture(chart, WIDTH).withCaption(caption);
        BufferedImage image =
                new BufferedImage(DENSITY * picture.width(), DENSITY * picture.height(), BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.scale(DENSITY, DENSITY);
        picture.draw(graphics);
        graphics.dispose();
        // ImageIO would hide the cause of a failed write, and cache on disk.
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try (ImageOutputStream buffer = new MemoryCacheImageOutputStream(png)) {
            ImageIO.write(image, "png", buffer);
        }
        png.writeTo(out);
    }

    /** The colour as charts draw it, such as {@code #0072b2}. */
    public static String cssColour(Colour colour) {
        return "#" + Integer.toHexString(Palette.of(colour).getRGB()).substring(2);
    }

    private static Picture picture(Chart chart, int width) {
        BundledFont.load();
        if (chart instanceof XyChart xy) {
            return XyPicture.of(xy, width);
        } else if (chart instanceof BarChart bars) {
            return BarPicture.of(bars, width);
        } else if (chart instanceof HeatMap map) {
            return HeatMapPicture.of(map, width);
        } else if (chart instanceof Diagram diagram) {
            return DiagramPicture.of(diagram, width);
        }
        return TimelinePicture.of((Timeline) chart, width);
    }
}
