package org.btlsim.reports.course;

import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.NodeRenderer;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.html.HtmlWriter;

/** Turns parts of a lesson into HTML. Raw HTML in them stays text. */
final class Markdown {
    private static final List<Extension> EXTENSIONS = List.of(TablesExtension.create());
    private static final Pattern LESSON_FILE = Pattern.compile("(\\d\\d-[\\w-]+|problems|answers)\\.md");

    private Markdown() {}

    /** With an SVG element in place of each picture. */
    static String toHtml(String markdown, String svg) {
        return HtmlRenderer.builder()
                .extensions(EXTENSIONS)
                .escapeHtml(true)
                .nodeRendererFactory(context -> new LivePicture(context.getWriter(), svg))
                .build()
                .render(parse(markdown));
    }

    private static Node parse(String markdown) {
        Node root = Parser.builder().extensions(EXTENSIONS).build().parse(markdown);
        root.accept(new AbstractVisitor() {
            @Override
            public void visit(Link link) {
                redirect(link);
            }

            /** A last line of dots only tells the manual's test that the output goes on. */
            @Override
            public void visit(FencedCodeBlock block) {
                block.setLiteral(block.getLiteral().replaceFirst("(?m)^\\.\\.\\.\\n\\z", ""));
            }
        });
        return root;
    }

    /** A link to a lesson stays in the explorer. The rest of the manual is not served, so a link to it becomes text. */
    private static void redirect(Link link) {
        Matcher lesson = LESSON_FILE.matcher(link.getDestination());
        if (lesson.matches()) {
            link.setDestination("#lesson=" + lesson.group(1));
        } else if (!link.getDestination().startsWith("https://")) {
            while (link.getFirstChild() != null) {
                link.insertBefore(link.getFirstChild());
            }
            link.unlink();
        }
    }

    private record LivePicture(HtmlWriter html, String svg) implements NodeRenderer {
        @Override
        public Set<Class<? extends Node>> getNodeTypes() {
            return Set.of(Image.class);
        }

        @Override
        public void render(Node image) {
            html.raw(svg);
        }
    }
}
