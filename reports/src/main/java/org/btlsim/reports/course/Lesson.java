package org.btlsim.reports.course;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One lesson: a title, a question with a command to try, and under "## Answer" the answer. One of the two has its chart.
 *
 * @param id the file's name without its ending
 */
public record Lesson(String id, String markdown) {
    private static final Pattern TITLE = Pattern.compile("(?m)^# (.*)$");
    private static final Pattern ANSWER = Pattern.compile("(?m)^## Answer.*$");

    public String title() {
        return find(TITLE).group(1);
    }

    /** The words after {@code btlsim} of the first command that simulates a scenario. */
    public List<String> scenarioCommand() {
        return command("simulate .*");
    }

    /** The words of the command that writes {@link #chartFile}. */
    public List<String> chartCommand() {
        return command(".* -o " + Pattern.quote(chartFile()));
    }

    public String chartFile() {
        return id + ".svg";
    }

    /** All before the answer, as HTML, with this SVG element in place of a picture. */
    public String question(String svg) {
        return Markdown.toHtml(
                markdown.substring(find(TITLE).end(), find(ANSWER).start()), svg);
    }

    /** The answer, likewise. */
    public String answer(String svg) {
        return Markdown.toHtml(markdown.substring(find(ANSWER).end()), svg);
    }

    private List<String> command(String regex) {
        String line = find(Pattern.compile("(?m)^\\$ btlsim (" + regex + ")$")).group(1);
        return List.of(line.replaceAll("['\"]", "").strip().split(" +"));
    }

    private Matcher find(Pattern part) {
        Matcher matcher = part.matcher(markdown);
        if (!matcher.find()) {
            throw new IllegalStateException("The lesson " + id + " has no line like " + part);
        }
        return matcher;
    }
}
