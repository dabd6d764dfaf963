package org.btlsim.reports.course;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.reports.chart.Charts;
import org.btlsim.reports.document.Chart;

/**
 * One lesson: a title, a question with the command that answers it, and under "## Answer" the answer with its chart.
 *
 * @param id the file's name without its ending
 */
public record Lesson(String id, String markdown) {
    private static final Pattern TITLE = Pattern.compile("(?m)^# (.*)$");
    private static final Pattern ANSWER = Pattern.compile("(?m)^## Answer.*$");
    private static final Pattern COMMAND = Pattern.compile("(?m)^\\$ btlsim (.*)$");

    public String title() {
        return find(TITLE).group(1);
    }

    /** The words of the first command, after {@code btlsim}. */
    public List<String> command() {
        return List.of(find(COMMAND).group(1).replaceAll("['\"]", "").strip().split(" +"));
    }

    /** All before the answer, as HTML. It shows its commands without their output, which would give the answer away. */
    public String question() {
        return Markdown.withoutOutput(
                markdown.substring(find(TITLE).end(), find(ANSWER).start()));
    }

    /** The output that the question held back, then the answer, as HTML with this chart in place of its picture. */
    public String answer(Chart chart, int chartWidth) {
        Matcher heading = find(ANSWER);
        return Markdown.consolesWithOutput(markdown.substring(0, heading.start()))
                + Markdown.withPicture(markdown.substring(heading.end()), Charts.svg(chart, chartWidth));
    }

    private Matcher find(Pattern part) {
        Matcher matcher = part.matcher(markdown);
        if (!matcher.find()) {
            throw new IllegalStateException("The lesson " + id + " has no line like " + part);
        }
        return matcher;
    }
}
