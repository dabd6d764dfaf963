package org.btlsim.reports.chart;

import java.awt.RenderingHints;
import java.awt.Shape;
import java.io.StringWriter;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Locale;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.batik.svggen.DefaultErrorHandler;
import org.apache.batik.svggen.DefaultExtensionHandler;
import org.apache.batik.svggen.DefaultStyleHandler;
import org.apache.batik.svggen.ImageHandlerBase64Encoder;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;
import org.apache.batik.svggen.SVGGraphics2DIOException;
import org.apache.batik.svggen.SVGIDGenerator;
import org.apache.batik.svggen.SimpleImageHandler;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

/** Writes a picture as SVG, with its text as text. */
final class Svg {
    /** Verdana is about as wide, for a reader who lacks the font in which the labels were measured. */
    private static final String FONTS = "'DejaVu Sans', Verdana, sans-serif";

    /** A page scrolls a wider picture, whose labels would shrink too far. */
    private static final int WIDEST_TO_SHRINK = 1200;

    private Svg() {}

    static String of(Picture picture) {
        try {
            SVGGraphics2D graphics = new UnclippedGraphics(new Context());
            picture.draw(graphics);
            Element root = graphics.getRoot();
            tidy(root);
            describe(root, picture);
            StringWriter xml = new StringWriter();
            graphics.stream(root, xml, false, false);
            return xml.getBuffer().substring(xml.getBuffer().indexOf("<svg"));
        } catch (ParserConfigurationException | SVGGraphics2DIOException e) {
            throw new IllegalStateException(e);
        }
    }

    private static void describe(Element root, Picture picture) {
        root.setAttribute("width", Integer.toString(picture.width()));
        root.setAttribute("height", Integer.toString(picture.height()));
        root.setAttribute("viewBox", "0 0 " + picture.width() + " " + picture.height());
        root.setAttribute("font-family", FONTS);
        root.setAttribute("role", "img");
        if (picture.width() > WIDEST_TO_SHRINK) {
            root.setAttribute("class", "wide");
        }
        Element title = root.getOwnerDocument().createElementNS(root.getNamespaceURI(), "title");
        title.setTextContent(picture.title());
        root.insertBefore(title, root.getFirstChild());
    }

    /** Drops Batik's empty definitions, whose ids would clash in a page, and leaves the font to the root. */
    private static void tidy(Element element) {
        element.removeAttribute("font-family");
        Node child = element.getFirstChild();
        while (child != null) {
            Node next = child.getNextSibling();
            if (child.getNodeName().equals("defs")) {
                element.removeChild(child);
            } else if (child instanceof Element inner) {
                tidy(inner);
            }
            child = next;
        }
    }

    /** Batik's defaults, but for the number format, which it would share between threads. */
    private static final class Context extends SVGGeneratorContext {
        Context() throws ParserConfigurationException {
            super(DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .newDocument());
            setIDGenerator(new SVGIDGenerator());
            setExtensionHandler(new DefaultExtensionHandler());
            setGenericImageHandler(new SimpleImageHandler(new ImageHandlerBase64Encoder()));
            setStyleHandler(new DefaultStyleHandler());
            setErrorHandler(new DefaultErrorHandler());
            decimalFormat = new DecimalFormat("#.###", DecimalFormatSymbols.getInstance(Locale.ROOT));
        }
    }

    /** A scale holds all of its data, so nothing needs clipping, and clip paths would need ids. */
    private static final class UnclippedGraphics extends SVGGraphics2D {
        UnclippedGraphics(Context context) {
            super(context, false);
            // Browsers do not round a letter's width to whole pixels.
            fmg.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        }

        @Override
        public void clip(Shape shape) {}

        @Override
        public void setClip(Shape shape) {}
    }
}
