package org.btlsim.scenarios.benchmark;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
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

    private static final String CLOCK = "[A-Z][a-z]{2} [A-Z][a-z]{2} \\d\\d? \\d\\d:\\d\\d:\\d\\d \\d{4}";

    /** mpirun's --tag-output and --timestamp-output. They mark each write, so a row may have them in its middle. */
    private static final Pattern TAG =
            Pattern.compile("(?:" + CLOCK + "|\\[" + CLOCK + "\\])?(?:\\[[^\\[\\] ]++\\]){0,2}<std(?:out|err)>: ?");

    /** Hydra's -l; srun's --label; the time alone, from Open MPI 5. */
    private static final Pattern RANK =
            Pattern.compile("^(?:\\[\\d++\\](?! ?[\\d.]++- ?[\\d.]++ sec)|\\d{1,6}:(?= |$)|\\[" + CLOCK + "\\]:?)");

    static List<OutputLine> allOf(TextFile file) {
        List<OutputLine> lines = new ArrayList<>();
        for (String written : file.lines(MOST_LINES)) {
            String text = SPACES.matcher(PastedText.plain(written)).replaceAll(" ");
            if (text.contains("<std")) {
                text = SPACES.matcher(TAG.matcher(text).replaceAll(" "))
                        .replaceAll(" ")
                        .strip();
            }
            lines.add(new OutputLine(
                    file.place(lines.size() + 1),
                    RANK.matcher(text).replaceFirst("").strip()));
        }
        return lines;
    }

    List<String> words() {
        return List.of(text.split(" ", MOST_WORDS));
    }

    /** The position of the first word that matches, or -1. */
    int indexOf(Pattern word) {
        List<String> words = words();
        return IntStream.range(0, words.size())
                .filter(i -> word.matcher(words.get(i)).matches())
                .findFirst()
                .orElse(-1);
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
