package org.btlsim.scenarios.flows;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.text.Spelling;
import org.btlsim.simulator.units.Size;

/** Reads a size as a spreadsheet shows it. */
final class SizeCell {
    private SizeCell() {}

    /** A bare number takes the given unit, which is empty for bytes. */
    static Size parse(String cell, String unit) {
        return unit.isEmpty() && Size.isPlainNumber(cell) ? Size.parse(cell) : Formatted.parse(cell, unit);
    }

    /** A class of its own, so that a file of plain numbers compiles no pattern. */
    private static final class Formatted {
        private static final Pattern GROUPED = Pattern.compile(
                "([1-9]\\d{0,2}([,.'\u2019 \u202f])\\d{3}(?:\\2\\d{3}){0,6})(?:(?!\\2)[.,](\\d+))?( ?[A-Za-z]*)");
        private static final Pattern DECIMAL_COMMA = Pattern.compile("\\d+,\\d+(?:[eE]\\+?\\d+)? ?[A-Za-z]*");

        static Size parse(String cell, String unit) {
            boolean bare = !cell.isEmpty() && Character.isDigit(cell.charAt(cell.length() - 1));
            return Size.parse(withPlainNumber(bare && !unit.isEmpty() ? cell + " " + unit : cell));
        }

        private static String withPlainNumber(String cell) {
            Matcher grouped = GROUPED.matcher(cell);
            if (!grouped.matches()) {
                return DECIMAL_COMMA.matcher(cell).matches() ? cell.replace(',', '.') : cell;
            }
            String mark = grouped.group(2);
            String digits = grouped.group(1).replace(mark, "");
            boolean couldBeDecimal = ",.".contains(mark) && digits.length() <= 6 && grouped.group(3) == null;
            boolean inBytes = grouped.group(4).strip().matches("B?|(?i:bytes?)");
            // There is no fraction of a byte, so only 1,000 and its like are in doubt there.
            if (couldBeDecimal && (!inBytes || digits.endsWith("000"))) {
                throw new BadInputException(
                        "the " + (mark.equals(",") ? "comma" : "point") + " in " + Spelling.quote(cell)
                                + " could mark decimals or thousands",
                        "write thousands without a mark, and decimals with more or fewer than three digits");
            }
            return digits + (grouped.group(3) == null ? "" : "." + grouped.group(3)) + grouped.group(4);
        }
    }
}
