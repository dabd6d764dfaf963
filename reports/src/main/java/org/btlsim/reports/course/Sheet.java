package org.btlsim.reports.course;

/**
 * A page of the course that is meant for printing. Its first line is its title.
 *
 * @param id the file's name without its ending
 */
public record Sheet(String id, String markdown) {
    public String title() {
        return markdown.substring("# ".length(), markdown.indexOf('\n'));
    }

    public String html() {
        return Markdown.toHtml(markdown.substring(markdown.indexOf('\n')), "");
    }
}
