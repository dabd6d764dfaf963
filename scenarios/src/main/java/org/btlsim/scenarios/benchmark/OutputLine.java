package org.btlsim.scenarios.benchmark;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.scenarios.text.PastedText;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.text.Spelling;

/** A line without the marks that mail and launchers put before it, and with single spaces between its words. */
record OutputLine(Place place, String text) {
    /** A full run of IMB on a thousand ranks has about 5,000. */
    private static final int MOST_LINES = 200_000;

    /** No table has nearly as many columns. */
    private static final int MOST_WORDS = 100;

    private static final Pattern SPACES = Pattern.compile("  ++");

    /** mpirun's --tag-output; Hydra's -l; srun's --label. */
    private static final Pattern RANK =
            Pattern.compile("^(?:\\[[^\\] ]++\\]<std(?:out|err)>:|\\[\\d++\\]|\\d{1,6}:(?= |$))");

    static List<OutputLine> allOf(TextFile file) {
        List<OutputLine> lines = new ArrayList<>();
        for (String written : file.lines(MOST_LINES)) {
            String text = SPACES.matcher(PastedText.plain(written)).replaceAll(" ");
            lines.add(new OutputLine(
                    file.place(lines.size() + 1),
                    RANK.matcher(text).replaceFirst("").strip()));
        }
        return lines;
    }

    List<String> words() {
        return List.of(text.split(" ", MOST_WORDS));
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
