package org.btlsim.scenarios.benchmark;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.input.Spelling;

/** A line without the marks that mail and launchers put before it, and with single spaces between its words. */
record Line(Place place, String text) {
    private static final Pattern SPACES = Pattern.compile("[\\h\\v]+");
    private static final Pattern COLOURS = Pattern.compile("\\e\\[[\\d;]*+[mK]");

    /** Mail quoting, plain or from an HTML archive; mpirun's --tag-output; Hydra's -l; srun's --label. */
    private static final Pattern MARKS =
            Pattern.compile("(?:[>| ]|&gt;)*+(?:\\[[^\\] ]++\\]<std(?:out|err)>:|\\[\\d++\\]|\\d{1,6}:(?= |$))? ?");

    static List<Line> allOf(TextFile file) {
        List<Line> lines = new ArrayList<>();
        for (String written : file.lines()) {
            String text =
                    SPACES.matcher(COLOURS.matcher(written).replaceAll("")).replaceAll(" ");
            lines.add(new Line(
                    file.place(lines.size() + 1),
                    MARKS.matcher(text).replaceFirst("").strip()));
        }
        return lines;
    }

    List<String> words() {
        return List.of(text.split(" ", -1));
    }

    /** The first match of a pattern anywhere in the line. */
    Optional<Matcher> find(Pattern pattern) {
        Matcher matcher = pattern.matcher(text);
        return matcher.find() ? Optional.of(matcher) : Optional.empty();
    }

    /** Refuses a unit that the tool does not print, since what it would mean by it is not known. */
    BadInputException unknownUnit(String unit, String known) {
        return new BadInputException(
                place,
                "unknown unit " + Spelling.quote(unit),
                "give the output as the benchmark prints it, in " + known);
    }
}
