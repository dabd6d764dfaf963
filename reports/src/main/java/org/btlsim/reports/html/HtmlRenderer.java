package org.btlsim.reports.html;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.TemplateException;
import gg.jte.output.StringOutput;
import java.util.Map;
import org.btlsim.reports.chart.Charts;
import org.btlsim.reports.document.Document;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.text.Bundled;
import org.btlsim.simulator.text.Printable;

/** Writes a document as HTML, through the templates in {@code src/main/jte}. */
public final class HtmlRenderer {
    private static final TemplateEngine TEMPLATES =
            TemplateEngine.createPrecompiled(null, ContentType.Html, null, "org.btlsim.reports.html.templates");

    private HtmlRenderer() {}

    /** A whole page, with its styles and charts inside. */
    public static String page(Document document) {
        return render("page.jte", Map.of("document", document, "styles", styles(), "chartWidth", Charts.WIDTH));
    }

    /** All that follows the title, for a page that has {@link #styles}. */
    public static String body(Document document, int chartWidth) {
        return render("body.jte", Map.of("document", document, "chartWidth", chartWidth));
    }

    public static String styles() {
        return Bundled.text(HtmlRenderer.class, "report.css");
    }

    private static String render(String template, Map<String, Object> parameters) {
        StringOutput html = new StringOutput();
        try {
            TEMPLATES.render(template, parameters, html);
        } catch (TemplateException e) {
            throw e.getCause() instanceof BadInputException refusal ? refusal : e;
        }
        // The templates escape markup; this catches the characters that would hide or reorder text.
        return Printable.lines(html.toString());
    }
}
