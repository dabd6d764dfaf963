package org.btlsim.scenarios.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Undoes what terminals, mail and build logs do to a tool's output. */
public final class PastedText {
    private static final Pattern COLOUR = Pattern.compile("\\e\\[[\\d;?]*+[A-Za-z]");
    /** Tools print ASCII, so U+FFFD is a no-break space of Windows-1252, unless it is the µ of a unit. */
    private static final Pattern ODD_SPACE = Pattern.compile("[\\p{javaWhitespace}\\h\\v&&[^ ]]|\uFFFD(?!s\\))");

    /** Mail quoting, plain, with initials or from an HTML archive; then the time that a build log adds. */
    private static final Pattern MARKS =
            Pattern.compile("(?:[>| ]|&gt;|[A-Z]{1,4}>)*+(?:\\[?\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:[\\d.]++Z]?)?");

    private PastedText() {}

    /** The line without colours, quoting or indent, and with a plain space for each tab or no-break space. */
    public static String plain(String line) {
        String colourless =
                line.indexOf('\u001b') < 0 ? line : COLOUR.matcher(line).replaceAll("");
        String spaced = ODD_SPACE.matcher(colourless).replaceAll(" ");
        Matcher marks = MARKS.matcher(spaced);
        return spaced.substring(marks.lookingAt() ? marks.end() : 0).strip();
    }
}
