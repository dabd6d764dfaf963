package org.btlsim.scenarios.benchmark;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.units.Size;

/**
 * A line that starts with a whole number.
 *
 * @param cells the numbers that it starts with
 * @param rest the words after them: a verdict of validation, an error, or a remark of whoever pasted it
 */
record ResultRow(Place place, List<String> cells, List<String> rest) {
    private static final Pattern WHOLE = Pattern.compile("\\d{1,15}");
    private static final Set<String> VERDICTS = Set.of("Pass", "Fail");

    static Optional<ResultRow> of(OutputLine line) {
        List<String> words = line.words();
        if (!WHOLE.matcher(words.get(0)).matches()) {
            return Optional.empty();
        }
        int width = (int) words.stream().takeWhile(Figure::isNumber).count();
        return Optional.of(new ResultRow(line.place(), words.subList(0, width), words.subList(width, words.size())));
    }

    int width() {
        return cells.size();
    }

    boolean hasText() {
        return !rest.isEmpty() && !VERDICTS.contains(rest.get(0));
    }

    boolean hasDecimals() {
        return cells.stream().anyMatch(cell -> cell.contains("."));
    }

    Figure figure(int column) {
        return Figure.parse(cells.get(column));
    }

    Size size(int column) {
        return Size.ofBytes(Math.round(figure(column).value()));
    }

    /** The rate in one column, in bytes a second, with the further digits of a column of messages a second. */
    Figure rate(Figure printed, int messagesColumn, double messagesUnit, Size size) {
        return messagesColumn >= 0 && messagesColumn < width()
                ? printed.refinedBy(figure(messagesColumn).times(messagesUnit * size.bytes()))
                : printed;
    }
}
